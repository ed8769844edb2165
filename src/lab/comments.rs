//! Takes the comments out of a formula.

use super::names::is_known;

/// The text with spaces in place of its comments, so that every column stays where it was.
pub(super) fn blanked(text: &str) -> String {
    let mut code = String::new();
    for line in text.split_inclusive(['\n', '\r']) {
        let start = comment_start(line).unwrap_or(line.len());
        code.push_str(&line[..start]);
        code.push_str(&" ".repeat(line.len() - start));
    }
    code
}

fn comment_start(line: &str) -> Option<usize> {
    let start = [line.find('#'), line.find("//")].into_iter().flatten().min()?;
    let (code, rest) = line.split_at(start);
    let may_divide = !code.trim().is_empty() && !code.trim_end().ends_with(';');
    let divides = may_divide && rest.strip_prefix("//").is_some_and(is_divisor);
    (!divides).then_some(start)
}

/// In Python, `//` divides. What follows it is prose only if it could not be a value.
fn is_divisor(text: &str) -> bool {
    let text = text.trim();
    let length = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len());
    let (word, after) = text.split_at(length);
    if !word.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return text.starts_with(|c: char| c.is_ascii_digit() || "(+-".contains(c));
    }
    let after = after.trim_start();
    let is_sentence = after.starts_with(char::is_alphabetic) && !after.starts_with("if ");
    let is_constant = !word.contains(char::is_lowercase);
    !is_sentence && (word.len() == 1 || is_constant || is_known(word))
}
