//! Running other programs.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

pub fn cargo() -> Command {
    Command::new("cargo")
}

pub fn node() -> Command {
    Command::new("node")
}

pub fn npm() -> Command {
    Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = describe(command);
    println!("> {name}");
    let status = command.status().with_context(|| format!("could not start `{name}`"))?;
    ensure!(status.success(), "`{name}` failed");
    Ok(())
}

/// Whether the command succeeded in time. A late one is killed.
pub fn succeeds_within(command: &mut Command, limit: Duration) -> Result<bool> {
    println!("> {}", describe(command));
    let mut child = command.spawn()?;
    let began = Instant::now();
    while began.elapsed() < limit {
        if let Some(status) = child.try_wait()? {
            return Ok(status.success());
        }
        std::thread::sleep(Duration::from_millis(200));
    }
    child.kill()?;
    child.wait()?;
    Ok(false)
}

pub fn output(command: &mut Command) -> Result<String> {
    let bytes = command.output()?.stdout;
    Ok(String::from_utf8(bytes)?.trim().to_owned())
}

pub fn on_path(program: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(format!("{program}{}", env::consts::EXE_SUFFIX)))
        .find(|path| path.is_file())
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}

/// Node's test runner, able to import the features' JSX.
pub fn node_tests() -> Command {
    let mut command = node();
    command.args(["--import", "./tests/node/jsx.js", "--test"]);
    command
}
