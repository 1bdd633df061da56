//! The names that links, attributes and JavaScript use. More may come, but these stay.

use maze_lab::*;

macro_rules! assert_named {
    ($type:ident: $($variant:ident = $name:literal),+) => {
        $(assert_eq!(($type::$variant.name(), $type::named("option", $name)), ($name, Ok($type::$variant)));)+
    };
}

#[test]
fn every_named_value_keeps_its_name() {
    assert_named!(Algorithm: WallFollower = "wall-follower", Backtracker = "backtracker", Tremaux = "tremaux",
        BreadthFirst = "bfs", Dijkstra = "dijkstra", Greedy = "greedy", AStar = "astar", DepthFirst = "dfs",
        Recursive = "recursive", Stack = "stack");
    assert_named!(Challenge: Trap = "trap", DeepStack = "deep-stack", FoolGreedy = "fool-greedy", Mud = "mud");
    assert_named!(Diagonals: Never = "never", Strict = "strict", Free = "free");
    assert_named!(DiceKind: Default = "default", Msvc = "msvc");
    assert_named!(Endpoints: Auto = "auto", Gates = "gates", Corners = "corners");
    assert_named!(ErrorCode: BadOption = "bad-option", OutOfBounds = "out-of-bounds", OnWall = "on-wall",
        SameCell = "same-cell", NoExit = "no-exit", Empty = "empty", TooLarge = "too-large",
        RaggedRow = "ragged-row", UnknownSymbol = "unknown-symbol", DuplicateMarker = "duplicate-marker",
        SizeMismatch = "size-mismatch", BadLink = "bad-link");
    assert_named!(Form: Digits = "digits", Array = "array", Drawing = "drawing", MovingAi = "moving-ai");
    assert_named!(Format: Digits = "digits", Drawing = "drawing", CArray = "c-array");
    assert_named!(Generator: Backtracker = "backtracker", Prim = "prim", Kruskal = "kruskal", Wilson = "wilson",
        Division = "division", Braid = "braid", Scatter = "scatter");
    assert_named!(Hand: Right = "right", Left = "left");
    assert_named!(Hint: Remembered = "remembered", Match = "match", Stair = "stair", Obstacle = "obstacle",
        Added = "added");
    assert_named!(Mark: Open = "open", Wall = "wall", Visited = "visited", DeadEnd = "dead-end",
        Frontier = "frontier", Path = "path");
    assert_named!(Milestone: Pop = "pop", Repeat = "repeat", Shortcut = "shortcut", Loop = "loop",
        Cheaper = "cheaper");
    assert_named!(Order: Random = "random", Clockwise = "clockwise");
    assert_named!(Outcome: Found = "found", NoPath = "no-path", Trapped = "trapped", GaveUp = "gave-up");
    assert_named!(Status: Idle = "idle", Untried = "untried", Chosen = "chosen", Blocked = "blocked");
}
