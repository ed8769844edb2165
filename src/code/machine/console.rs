//! The program's standard input and output.

use super::value::Value;

/// The answer is the last thing printed, so only the end of the output is kept.
const KEPT_BYTES: usize = 1 << 14;

pub(crate) struct Console {
    /// Only ever ASCII.
    input: String,
    position: usize,
    pub output: String,
    pub buffer: String,
    /// Whether a C++ read has found nothing.
    pub has_failed: bool,
    /// How many digits `cout` prints of a fraction, and whether they are counted from its point.
    pub precision: usize,
    pub is_fixed: bool,
    /// The number that Java's `StreamTokenizer` read last.
    pub token: Value,
}

impl Console {
    pub fn new(input: String) -> Self {
        Self {
            input,
            position: 0,
            output: String::new(),
            buffer: String::new(),
            has_failed: false,
            precision: 6,
            is_fixed: false,
            token: Value::float(0.0),
        }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn unread(&self) -> &str {
        &self.input[self.position..]
    }

    pub fn take(&mut self, length: usize) -> String {
        let taken = self.unread()[..length.min(self.unread().len())].to_owned();
        self.position += taken.len();
        taken
    }

    pub fn skip_spaces(&mut self) {
        self.position = self.input.len() - self.unread().trim_start().len();
    }

    pub fn word(&mut self) -> Option<String> {
        self.skip_spaces();
        let length = self.unread().split_whitespace().next()?.len();
        Some(self.take(length))
    }

    /// With its line break.
    pub fn line(&mut self) -> Option<String> {
        let length = self.unread().split_inclusive('\n').next()?.len();
        Some(self.take(length))
    }

    pub fn print(&mut self, text: &str) {
        self.output += text;
        if self.output.len() > 2 * KEPT_BYTES {
            let cut =
                (self.output.len() - KEPT_BYTES..).find(|&at| self.output.is_char_boundary(at));
            self.output.drain(..cut.unwrap_or(0));
        }
    }
}
