use super::{Chapter, Slide, Topic};
use crate::{Frame, Method, Range, Row, Trace, solve, trace};

/// A method's run on a row, from which a chapter takes its slides.
pub(super) struct Run {
    pub row: Row,
    pub trace: Trace,
    method: Method,
    /// The first and last steps that may be shown.
    pub from: u64,
    pub to: u64,
}

impl Run {
    pub fn new(nums: &[i64], method: Method) -> Option<Self> {
        let row = Row::new(nums).ok()?;
        let trace = trace(&row, method).ok()?;
        Some(Self { from: 0, to: trace.step_count() - 1, row, trace, method })
    }

    pub fn find(&self, is_key: fn(&Frame) -> bool) -> Option<Frame> {
        self.trace.frames().find(is_key)
    }

    /// The step that first works out `cell`.
    pub fn frame_of(&self, cell: Range) -> Option<Frame> {
        self.trace.frame(self.trace.step_of(cell)?).ok()
    }

    pub fn last(&self) -> Option<Frame> {
        self.trace.frame(self.trace.step_count() - 1).ok()
    }

    pub fn slide(&self, topic: Topic, step: u64) -> Slide {
        let (row, method) = (self.row.to_vec(), self.method);
        Slide { beat: 0, topic, row, method, step, from: self.from, to: self.to }
    }

    /// The question, its answer, and at most `more` single steps. The end is left to the caller.
    pub fn walk(&self, question: u64, answer: u64, more: usize) -> Vec<Slide> {
        let steps = (answer + 1..self.to).take(more).map(|step| self.slide(Topic::Step, step));
        let asked = [self.slide(Topic::Question, question), self.slide(Topic::Answer, answer)];
        asked.into_iter().chain(steps).collect()
    }

    /// That walk, and then the end, unless the answer is the end.
    pub fn walk_to_end(&self, question: u64, answer: u64, more: usize) -> Vec<Slide> {
        let mut slides = self.walk(question, answer, more);
        slides.extend((answer < self.to).then(|| self.slide(Topic::End, self.to)));
        slides
    }

    /// Numbers the slides, and holds each at its step until the answer is out.
    pub fn chapter<Point>(
        &self,
        mut slides: Vec<Slide>,
        range: Range,
        answer: i64,
        point: Point,
    ) -> Option<Chapter<Point>> {
        let question = slides.iter().position(|slide| slide.topic == Topic::Question)?;
        for (slide, beat) in slides.iter_mut().zip(-(question as i32)..) {
            slide.beat = beat;
            if beat <= 0 {
                slide.to = slide.step;
            }
        }
        Some(Chapter {
            row: self.row.to_vec(),
            unfit: None,
            slides,
            answer,
            range,
            coins: self.row[range.i..=range.j].to_vec(),
            perfect: solve(&self.row),
            point,
        })
    }
}
