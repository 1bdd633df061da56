//! A program written against the released crate, commit 30b456f. It must compile and pass for ever,
//! so nothing here is ever changed. No `match` has a wildcard, and no pattern leaves a field out.

use maze_lab::*;
use std::rc::Rc;

/// Matches every variant, and checks each one's name and its place in `ALL`.
macro_rules! pin_named {
    ($type:ident: $($variant:ident = $name:literal),+) => {{
        let name_of = |value: $type| match value { $($type::$variant => $name),+ };
        assert_eq!($type::ALL, [$($type::$variant),+]);
        assert_eq!($type::NAMES, [$($name),+]);
        for (index, &value) in $type::ALL.iter().enumerate() {
            assert_eq!((value.name(), value as usize), (name_of(value), index));
            assert_eq!($type::named("option", name_of(value)), Ok(value));
        }
    }};
}

fn room() -> Maze {
    "S..#\n....\n...D".parse().unwrap()
}

#[test]
fn every_named_enum_keeps_its_variants() {
    pin_named!(Algorithm: WallFollower = "wall-follower", Backtracker = "backtracker", Tremaux = "tremaux",
        BreadthFirst = "bfs", Dijkstra = "dijkstra", Greedy = "greedy", AStar = "astar");
    pin_named!(Challenge: Trap = "trap", DeepStack = "deep-stack", FoolGreedy = "fool-greedy", Mud = "mud");
    pin_named!(Diagonals: Never = "never", Strict = "strict", Free = "free");
    pin_named!(DiceKind: Default = "default", Msvc = "msvc");
    pin_named!(Endpoints: Auto = "auto", Gates = "gates", Corners = "corners");
    pin_named!(ErrorCode: BadOption = "bad-option", OutOfBounds = "out-of-bounds", OnWall = "on-wall",
        SameCell = "same-cell", NoExit = "no-exit", Empty = "empty", TooLarge = "too-large",
        RaggedRow = "ragged-row", UnknownSymbol = "unknown-symbol", DuplicateMarker = "duplicate-marker",
        SizeMismatch = "size-mismatch", BadLink = "bad-link");
    pin_named!(Form: Digits = "digits", Array = "array", Drawing = "drawing", MovingAi = "moving-ai");
    pin_named!(Format: Digits = "digits", Drawing = "drawing", CArray = "c-array");
    pin_named!(Generator: Backtracker = "backtracker", Prim = "prim", Kruskal = "kruskal", Wilson = "wilson",
        Division = "division", Braid = "braid", Scatter = "scatter");
    pin_named!(Hand: Right = "right", Left = "left");
    pin_named!(Hint: Remembered = "remembered", Match = "match", Stair = "stair", Obstacle = "obstacle",
        Added = "added");
    pin_named!(Mark: Open = "open", Wall = "wall", Visited = "visited", DeadEnd = "dead-end",
        Frontier = "frontier", Path = "path");
    pin_named!(Milestone: Pop = "pop", Repeat = "repeat", Shortcut = "shortcut", Loop = "loop",
        Cheaper = "cheaper");
    pin_named!(Order: Random = "random", Clockwise = "clockwise");
    pin_named!(Outcome: Found = "found", NoPath = "no-path", Trapped = "trapped", GaveUp = "gave-up");
    pin_named!(Status: Idle = "idle", Untried = "untried", Chosen = "chosen", Blocked = "blocked");
}

#[test]
fn every_other_enum_keeps_its_variants() {
    let deltas = Direction::ALL.map(|direction| match direction {
        Direction::N => (-1, 0),
        Direction::NE => (-1, 1),
        Direction::E => (0, 1),
        Direction::SE => (1, 1),
        Direction::S => (1, 0),
        Direction::SW => (1, -1),
        Direction::W => (0, -1),
        Direction::NW => (-1, -1),
    });
    assert_eq!(deltas, Direction::ALL.map(Direction::delta));
    assert_eq!(Direction::STRAIGHT.map(Direction::is_diagonal), [false; 4]);

    let weights = Tile::ALL.map(|tile| match tile {
        Tile::Floor | Tile::Wall => 1,
        Tile::Mud => 5,
    });
    assert_eq!(weights, Tile::ALL.map(Tile::weight));

    let cell = Cell::new(1, 2);
    let starts = [Start::OfMaze, Start::At(cell), Start::Random].map(|start| match start {
        Start::OfMaze | Start::Random => None,
        Start::At(Cell { row, col }) => Some((row, col)),
    });
    assert_eq!(starts, [None, Some((1, 2)), None]);

    let answers = [Answer::Cell(cell), Answer::Number(7)].map(|answer| match answer {
        Answer::Cell(cell) => cell.col,
        Answer::Number(number) => number,
    });
    assert_eq!(answers, [2, 7]);

    let values = [2usize.into(), 0.5.into(), cell.into(), Value::Word("way.up"), String::from("a").into()];
    for value in &values {
        let spelt = match value {
            Value::Number(number) => number.to_string(),
            Value::Cell(cell) => format!("({}, {})", cell.row, cell.col),
            Value::Word(key) => key[4..].to_owned(),
            Value::Text(text) => format!("\"{text}\""),
            Value::List(values) => values.len().to_string(),
        };
        assert_eq!(value.to_string(), spelt);
    }
}

#[test]
fn options_and_solutions_keep_their_fields() {
    const DEFAULTS: Options = Options::new(Algorithm::WallFollower);
    let mut options = Options {
        algorithm: Algorithm::WallFollower,
        start: Start::OfMaze,
        destination: None,
        seed: None,
        diagonals: None,
        reach: 4usize,
        memory: 10usize,
        hand: Hand::Right,
        order: Order::Random,
        dice: DiceKind::Default,
    };
    assert_eq!((options, options.movement()), (DEFAULTS, Diagonals::Never));
    for (name, text) in [("start", "2,5"), ("destination", "8,0"), ("seed", "9")] {
        options.set(name, text).unwrap();
    }
    let island = Maze::parse(include_str!("../mazes/island.txt")).unwrap();
    let Solution { outcome, path, cost, steps, algorithm, start, destination, seed, proved_loop } =
        solve(&island, &options).unwrap();
    let Loop { from, length } = proved_loop.unwrap();
    assert_eq!((outcome, path.len(), cost, steps, from, length), (Outcome::Trapped, 29, 28.0, 189, 0, 14));
    assert_eq!(
        (algorithm.family(), start, destination, seed),
        ("wall-follower", Cell { row: 2, col: 5 }, Cell::new(8, 0), 9u32)
    );
    let too_far = Options { reach: MAX_SPAN + 1, ..Options::new(Algorithm::AStar) };
    assert_eq!(solve(&island, &too_far).unwrap_err().code, ErrorCode::BadOption);
    assert_eq!(
        (MAX_RUNS, MAX_SIDE, MAX_SPAN, MAX_TEXT, ROUND, STEP_LIMIT),
        (100_000, 1024, 1024, 8 << 20, 10, 100_000_000)
    );
}

#[test]
fn functions_keep_their_signatures() {
    type Takes<T> = fn(&Maze, &Options) -> Result<T, MazeError>;
    type Prints = fn(&Maze, &Solution) -> String;
    type Checks = fn(&Maze, &Options, &str) -> Result<Check, MazeError>;
    let (solves, starts, tries): (Takes<Solution>, Takes<Run>, Takes<Experiment>) =
        (solve, Run::new, Experiment::every_start);
    let (prints, checks, seed): (Prints, Checks, fn() -> u32) = (transcript, check, fresh_seed);

    let (maze, options) = (room(), Options { seed: Some(seed()), ..Options::new(Algorithm::AStar) });
    let solution = solves(&maze, &options).unwrap();
    assert_eq!(starts(&maze, &options).unwrap().solution(), solution);
    assert_eq!(tries(&maze, &options).unwrap().total(), 11);
    assert!(checks(&maze, &options, &prints(&maze, &solution)).unwrap().verdict.correct);

    // Anything that dereferences to options is accepted in their place.
    let (shared, mut boxed) = (Rc::new(options), Box::new(options));
    let changeable: &mut Options = &mut boxed;
    assert_eq!(solve(&maze, changeable), solve(&maze, &shared));
    assert_eq!(Run::new(&maze, &boxed).unwrap().length(), solution.steps);
}

#[test]
fn runs_and_frames_keep_their_fields() {
    let options = Options { order: Order::Clockwise, ..Options::new(Algorithm::Backtracker) };
    let mut run = Run::new(&room(), &options).unwrap();
    let moves = Stops { lines: 0u32, moves: true, milestones: false };
    assert!(run.step() && run.back() && run.advance(moves, usize::MAX) && !run.play(1, false, 0));
    let Frame {
        index,
        line,
        sentence: Message { key, values },
        outcome,
        cell,
        heading,
        hand,
        trail,
        lane,
        lap,
        range,
        hints,
        labels,
        compass,
        facts,
        columns,
        entries,
    } = run.frame();
    assert_eq!((index, line, key, outcome, cell), (7, 8u8, "backtracker.look", None, Cell::new(0, 1)));
    assert_eq!((heading, hand, lane, range), (None::<Direction>, None::<Hand>, None::<Hand>, None));
    assert_eq!((trail.len(), lap, hints, labels), (2, vec![], vec![], vec![]));
    assert_eq!((columns, entries, facts[1].get("dv")), (&["cell", "bits", "dv"][..], 1, Some(&195.0.into())));
    assert!(values.contains(&("cell", Value::Cell(cell))));
    let Bearing { direction, status, number } = compass[2];
    assert_eq!((direction, status, number), (Direction::E, Status::Untried, Some(0usize)));
    let Row { cell, values, lit } = run.rows(0, 1).remove(0);
    assert_eq!((cell, values.len(), lit), (Cell::default(), 3, true));

    let first_row: &[Mark] = run.marks().next().unwrap();
    assert_eq!(first_row.iter().map(|&mark| run.raw_value(mark)).collect::<Vec<i8>>(), [-1, -1, 0, 1]);
    run.retreat(moves);
    assert_eq!((run.index(), run.explore(1000), run.idle_lines()), (6, (20, true), Vec::<u8>::new()));
    run.seek(usize::MAX);
    let Summary { fewest_moves, cells_visited, peak_entries } = run.summary();
    assert_eq!((fewest_moves, cells_visited, peak_entries), (Some(3), 5, 3));
    let milestones: &[(usize, Milestone)] = run.milestones();
    assert!(milestones.is_empty() && run.history_bytes() > 0);
}

#[test]
fn mazes_and_errors_keep_their_members() {
    let options = ReadOptions { invert: false, endpoints: Endpoints::default() };
    let Reading { mut maze, form, rule } = Maze::read("000\n010", options).unwrap();
    assert_eq!((form, rule), (Form::Digits, Some(Endpoints::Corners)));
    let ends = (maze.start(), maze.destination());
    assert_eq!(Maze::new(maze.rows(), maze.cols(), maze.tiles().to_vec(), ends.0, ends.1), Ok(maze.clone()));
    assert_eq!(Maze::from_link(&maze.to_link(), Some(ends)), Ok(maze.clone()));
    maze.paint(Cell::new(0, 1), Cell::new(0, 2), Tile::Mud);
    maze.place_start(ends.0.neighbour(Direction::S)).unwrap();
    maze.place_destination(Cell::new(1, 1)).unwrap();
    assert_eq!((maze.to_string(), maze.write(Format::Drawing)), (".~~\nSD.\n".into(), maze.to_string()));
    maze.use_gates().unwrap();
    maze.clear();
    assert_eq!((maze.tile(ends.1), maze.open_cells().next_back()), (Tile::Floor, Some(ends.1)));
    assert!(maze.resized(1, 1).unwrap().is_wall(ends.1) && maze.contains(maze.random_start(ends.1, 1)));
    assert_eq!(Maze::empty(10, 10), Ok(Maze::default()));
    let generated = Maze::generate(Generator::Prim, 1, 2, 0).unwrap();
    assert_eq!(generated.start().direction_to(generated.destination()), Some(Direction::E));

    let error: MazeError = Maze::parse("0 0\n0 7").unwrap_err();
    let Refusal { code, message, place } = (*error).clone();
    assert_eq!((code, message.key, place), (ErrorCode::UnknownSymbol, "error.unknown-symbol", Some((2, 3))));
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert_eq!(boxed.to_string(), r#"unknown-symbol at line 2, column 3; symbol: "7""#);
}

#[test]
fn experiments_and_exercises_keep_their_fields() {
    let mut experiment = Experiment::many_runs(&room(), &Options::new(Algorithm::BreadthFirst), 2).unwrap();
    while experiment.run_one() {}
    let Report { outcomes, least, most, mean, bars } = experiment.report();
    assert_eq!((outcomes, least, most, mean), ([2, 0, 0, 0], 5, 5, 5.0));
    let Bar { least, most, count, example } = bars[0];
    assert_eq!((least, most, count, example), (5, 5, 2, Some(experiment.trials()[0])));
    let Trial { start, seed, outcome, moves } = experiment.trials()[1];
    assert_eq!((start, seed, outcome, moves), (Cell::default(), 2, Outcome::Found, 5));
    assert_eq!(experiment.csv(1), "row,col,seed,outcome,moves\n1,1,1,found,5\n1,1,2,found,5\n");

    let options = Challenge::Trap.options();
    let mut run = Run::new(&room(), &options).unwrap();
    let mut quiz = Quiz::new(&mut run);
    let (question, wants_number): (Message, bool) = quiz.question(&run).unwrap();
    let Verdict { correct, message } = quiz.answer(&mut run, Answer::Cell(Cell::new(1, 0))).unwrap();
    assert_eq!((question.key, wants_number), ("quiz.next-facing", false));
    assert_eq!((correct, message.key), (true, "quiz.right"));
    // It has a private field, so it alone needs the two dots.
    let Quiz { asked, score, picked, .. } = quiz;
    assert_eq!((asked, score, picked, Quiz::default().asked), (1, 1, Vec::<Cell>::new(), 0));

    let Check { verdict, algorithm, ends, path, fault } = check(&room(), &options, "DU").unwrap();
    assert_eq!((verdict.correct, algorithm, ends.1), (false, Algorithm::WallFollower, Cell::new(2, 3)));
    assert_eq!((path.len(), fault), (3, Some((2, Cell::default()))));
    assert!(!Challenge::Trap.judge(&room()).unwrap().correct);
}
