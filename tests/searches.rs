//! Trémaux and the frontier searches.

mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

#[test]
fn the_cases_that_path_finders_get_wrong() {
    for row in table("searches.tsv") {
        for (rule, cost) in Diagonals::NAMES.iter().zip(&row[3..]) {
            for algorithm in Algorithm::NAMES {
                let options =
                    options(&format!("{algorithm} start={} destination={} diagonals={rule}", row[1], row[2]));
                if options.movement().name() != *rule {
                    continue;
                }
                let (maze, case) = (maze(&row[0]), format!("{algorithm} {rule} {row:?}"));
                let solution = match solve(&maze, &options) {
                    Ok(solution) => solution,
                    Err(error) => {
                        let expected =
                            if row[1] == row[2] && *algorithm == "backtracker" { "same-cell" } else { cost };
                        assert_eq!(error.code.name(), expected, "{case}");
                        continue;
                    }
                };
                assert_eq!(solution.outcome == Outcome::NoPath, cost == "none", "{case}");
                assert!(solution.path.windows(2).all(|pair| is_legal(
                    &maze,
                    pair[0],
                    pair[1],
                    options.movement()
                )));
                if cost != "none" && ["bfs", "dijkstra", "astar"].contains(algorithm) {
                    assert!((solution.cost - cost.parse::<f64>().unwrap()).abs() < 0.001, "{case}");
                }
            }
        }
    }
}

/// The least cost, by the `pathfinding` crate, in billionths.
fn least_cost(maze: &Maze, rule: Diagonals) -> Option<f64> {
    let moves = |&from: &Cell| {
        neighbours(maze, from, rule).into_iter().map(move |to| {
            let length: u64 =
                if from.row != to.row && from.col != to.col { 1_414_213_562 } else { 1_000_000_000 };
            (to, if maze.tile(to) == Tile::Mud { 5 * length } else { length })
        })
    };
    pathfinding::prelude::dijkstra(&maze.start(), moves, |&at| at == maze.destination())
        .map(|(_, cost)| cost as f64 / 1e9)
}

fn order_taken(rows: &str, settings: &str) -> Vec<Cell> {
    let mut run = Run::new(&maze(rows), &options(settings)).unwrap();
    let mut taken = Vec::new();
    while run.advance(Stops { moves: true, ..Stops::default() }, usize::MAX) {
        taken.push(run.frame().cell);
    }
    taken
}

#[test]
fn ties_break_as_stated() {
    assert_eq!(order_taken("..D/.S./...", "bfs"), cells("1,1 0,1 1,2 2,1 1,0 0,2"));
    assert_eq!(order_taken("..D/.S./...", "dijkstra"), cells("1,1 0,1 1,0 1,2 2,1 0,0 0,2"));
    assert_eq!(order_taken("S../.../..D", "greedy"), cells("0,0 0,1 0,2 1,2 2,2"));
    assert_eq!(order_taken("S../.../D..", "astar destination=1,1"), cells("0,0 0,1 1,1"));
    assert_eq!(order_taken("S../..#/D##", "tremaux"), cells("0,1 0,2 0,1 1,1 1,0 0,0 1,0 2,0"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_promised_optimum_is_reached(maze in any_maze(), rule in prop::sample::select(Diagonals::ALL)) {
        let by = |algorithm| solved(&maze, &format!("{algorithm} diagonals={}", rule.name()));
        let least = least_cost(&maze, rule).unwrap_or(0.0);
        prop_assert!((by("dijkstra").cost - least).abs() < 1e-6 && (by("astar").cost - least).abs() < 1e-6);
        prop_assert_eq!(by("bfs").moves(), fewest_moves(&maze, rule).unwrap_or(0));
    }

    #[test]
    fn the_top_row_of_the_queue_is_taken_next(maze in any_maze(), algorithm in "bfs|dijkstra|greedy|astar") {
        let mut run = Run::new(&maze, &options(&format!("{algorithm} diagonals=free"))).unwrap();
        while run.advance(Stops { lines: 1 << 2, ..Stops::default() }, usize::MAX) {
            let rows = run.rows(0, usize::MAX);
            prop_assert_eq!(rows.len(), run.marks().flatten().filter(|&&mark| mark == Mark::Frontier).count());
            run.step();
            prop_assert_eq!(run.frame().cell, rows[0].cell);
        }
    }

    #[test]
    fn tremaux_walks_no_passage_twice_in_one_direction(maze in any_maze()) {
        let mut walk = vec![maze.start()];
        walk.extend(order_taken(&maze.to_string().replace('\n', "/"), "tremaux"));
        let passages: std::collections::HashSet<_> = walk.windows(2).collect();
        prop_assert_eq!(passages.len(), walk.len() - 1);
    }
}
