//! Runs the tests that match a word, against the development build.

use crate::browsers::with_chromium;
use crate::build::DEV;
use crate::shell::{cargo, node_tests, npm, run};
use anyhow::{Result, ensure};
use std::fs;
use std::process::Command;

/// With it, package.json points `#generated/…` and `#dist/…` at the development build.
const CONDITION: &str = "--conditions=maze-lab-dev";

pub fn test(word: &str) -> Result<()> {
    let mut kinds = [
        files_in("tests", ".rs")?,
        files_in("tests/node", ".test.js")?,
        files_in("tests/browser", ".spec.js")?,
    ];
    let is_title = !kinds.iter().flatten().any(|file| file.contains(word));
    for files in &mut kinds {
        files.retain(|file| if is_title { has_title_with(file, word) } else { file.contains(word) });
    }
    ensure!(
        kinds.iter().any(|files| !files.is_empty()),
        "no test has \"{word}\" in its path or in its title"
    );
    let [rust, in_node, in_browser] = kinds;
    let title = is_title.then_some(word);

    if !rust.is_empty() {
        let names = rust.iter().map(|file| file.trim_start_matches("tests/").trim_end_matches(".rs"));
        run(cargo()
            .args(["test", "--locked"])
            .args(names.map(|name| format!("--test={name}")))
            .args(title.map(as_rust_name)))?;
    }
    if !in_node.is_empty() || !in_browser.is_empty() {
        DEV.all()?;
    }
    let pattern = |flag| title.map(|title| format!("{flag}={}", as_pattern(title)));
    if !in_node.is_empty() {
        run(on_dev_build(node_tests()).args(pattern("--test-name-pattern")).args(in_node))?;
    }
    if !in_browser.is_empty() {
        run(on_dev_build(with_chromium(npm())?)
            .args(["exec", "--", "playwright", "test", "--reporter=list"])
            .args(pattern("--grep"))
            .args(in_browser))?;
    }
    Ok(())
}

pub fn files_in(folder: &str, ending: &str) -> Result<Vec<String>> {
    let names = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name());
    Ok(names
        .map(|name| format!("{folder}/{}", name.display()))
        .filter(|file| file.ends_with(ending))
        .collect())
}

/// The runners of Rust and Node pass when their filter leaves no test, so the titles are looked for here.
fn has_title_with(file: &str, word: &str) -> bool {
    let source = fs::read_to_string(file).unwrap_or_default();
    if file.ends_with(".rs") {
        let mut names =
            source.split("#[test]").skip(1).filter_map(|rest| rest.split_once("fn ")?.1.split('(').next());
        return names.any(|name| name.contains(&as_rust_name(word)));
    }
    let mut titles = source.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix("test(")?;
        rest.split(rest.chars().next()?).nth(1)
    });
    titles.any(|title| title.contains(word))
}

fn as_rust_name(title: &str) -> String {
    title.replace(' ', "_")
}

/// A regular expression that matches this text.
fn as_pattern(text: &str) -> String {
    text.chars().map(|c| if c.is_ascii_punctuation() { format!("\\{c}") } else { c.to_string() }).collect()
}

fn on_dev_build(mut command: Command) -> Command {
    command.env("NODE_OPTIONS", CONDITION);
    command
}
