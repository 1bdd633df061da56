//! Whole numbers in text. `format!` would do, but its machinery costs the page 2 kB.

use crate::heap::*;

/// `template` with each `#` replaced by the next number.
pub(crate) fn fill(template: &str, numbers: &[usize]) -> String {
    let (mut text, mut numbers) = (String::new(), numbers.iter());
    for character in template.chars() {
        match if character == '#' { numbers.next() } else { None } {
            Some(&number) => push_number(&mut text, number),
            None => text.push(character),
        }
    }
    text
}

fn push_number(text: &mut String, number: usize) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

/// The number that a run of digits spells, or `u64::MAX` if it is larger than that.
pub(crate) fn digits(text: &str) -> Option<u64> {
    let mut number: u64 = 0;
    for byte in text.bytes() {
        number = number.saturating_mul(10).saturating_add(char::from(byte).to_digit(10)?.into());
    }
    (!text.is_empty()).then_some(number)
}

/// The same, for a count that is only ever compared with a limit.
pub(crate) fn count(text: &str) -> Option<usize> {
    digits(text).map(|number| usize::try_from(number).unwrap_or(usize::MAX))
}
