//! What a step is, and what a method must supply to be stepped through.

pub(crate) mod cost;
pub(crate) mod frame;
mod tracer;
pub(crate) mod windows;

pub(crate) use tracer::Tracer;

use std::ops::Range as Span;

/// Binary search for where `test` turns true. If it never does, the end of the span.
pub(crate) fn first_where(mut span: Span<u64>, test: &dyn Fn(u64) -> bool) -> u64 {
    while span.start < span.end {
        let middle = span.start.midpoint(span.end);
        if test(middle) { span.end = middle } else { span.start = middle + 1 }
    }
    span.start
}
