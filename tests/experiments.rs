mod common;
use common::*;
use maze_lab::*;

#[test]
fn without_memory_exactly_four_starts_are_trapped() {
    let mut experiment =
        Experiment::every_start(&lesson_maze("gates"), &options("wall-follower memory=0")).unwrap();
    while experiment.run_one() {}
    let trapped = experiment.trials().iter().filter(|trial| trial.outcome == Outcome::Trapped);
    assert_eq!(trapped.map(|trial| trial.start).collect::<Vec<_>>(), cells("3,8 6,4 6,5 7,8"));
    assert!(
        experiment.csv(1).contains("\n4,9,1,trapped,\n") && experiment.csv(0).contains("\n6,9,1,found,27\n")
    );
}

#[test]
fn the_backtracking_lesson_has_two_humps_and_its_known_mean() {
    let maze = lesson_maze("diagonals");
    let mut experiment =
        Experiment::many_runs(&maze, &options("backtracker destination=4,5"), MAX_RUNS).unwrap();
    while experiment.run_one() {}
    let report = experiment.report();
    // The standard deviation is 5.64, so four standard errors are 0.07.
    assert!((report.mean - 23.11).abs() < 0.07, "{}", report.mean);
    assert_eq!((report.least, report.outcomes), (12, [MAX_RUNS, 0, 0, 0]));
    let is_peak = |bars: &&[Bar]| bars[1].count > 1000 && bars[1].count > bars[0].count.max(bars[2].count);
    assert_eq!(
        report.bars.windows(3).filter(is_peak).map(|bars| bars[1].least).collect::<Vec<_>>(),
        [17, 26]
    );
    for (bar, trial) in report.bars.iter().filter_map(|bar| Some((bar, bar.example?))) {
        assert_eq!(
            solved(&maze, &format!("backtracker destination=4,5 seed={}", trial.seed)).moves(),
            bar.least
        );
    }
}

#[test]
fn runs_that_never_arrive_have_no_bars() {
    let mut experiment = Experiment::many_runs(&maze("S#D"), &options("backtracker"), 3).unwrap();
    while experiment.run_one() {}
    let Report { outcomes, least, most, mean, bars, .. } = experiment.report();
    assert_eq!((outcomes, least, most, mean, bars), ([0, 3, 0, 0], 0, 0, 0.0, vec![]));
}

#[test]
fn the_destination_is_no_start() {
    for &algorithm in Algorithm::ALL {
        let mut experiment = Experiment::every_start(&maze("SD."), &Options::new(algorithm)).unwrap();
        while experiment.run_one() {}
        assert_eq!(Vec::from_iter(experiment.trials().iter().map(|trial| trial.start)), cells("0,0 0,2"));
    }
}
