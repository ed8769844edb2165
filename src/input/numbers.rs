//! Reads the numbers of a row's body, and decides whether the first is a count.

use super::{
    Note,
    body::Body,
    items::items,
    layout::Layout,
    spelling::{Problem, whole_number},
    text::Spot,
};
use crate::{InputError, limits};

pub(super) fn read(
    text: &[u8],
    body: &Body,
    count_first: Option<bool>,
    notes: &mut Vec<Note>,
) -> Result<Vec<i64>, InputError> {
    let mut all = items(text, body.span.clone()).peekable();
    let (mut nums, mut layout) = (Vec::new(), Layout::default());
    // A number alone on the first line may be a count, so it is kept out of the layout.
    let mut lone_first = false;
    while let Some(item) = all.next() {
        let here = || Spot { span: item.start..item.end, item: nums.len() + 1 }.place(text);
        let next = all.peek().map(|next| next.gap);
        let word = &text[item.start..item.end];
        // Only an array's `5.` and a sentence's last number end in a point; a list's "1." is no value.
        let stray_point = word.ends_with(b".") && !body.bracketed && next.is_some();
        let num = match whole_number(word) {
            Ok(num) if !stray_point => num,
            Err(Problem::NotWhole) => return Err(InputError::NotWhole { place: here() }),
            Err(Problem::Thousands) => return Err(InputError::Thousands { place: here() }),
            _ => return Err(InputError::NotANumber { place: here() }),
        };
        if item.gap.delimiters.max(item.gap.cell_ends) > 1 && !item.gap.new_line && !nums.is_empty()
        {
            return Err(InputError::MissingItem { place: here() });
        }
        if nums.len() > limits::ROW {
            return Err(InputError::TooLong { limit: limits::ROW });
        }
        // One comma carries a row on to the next line. More are a spreadsheet's padding.
        if nums.is_empty()
            && !body.bracketed
            && next.is_some_and(|gap| gap.new_line && gap.delimiters != 1)
        {
            lone_first = true;
        } else {
            layout.add(text, item, nums.len() + 1);
        }
        nums.push(num);
    }
    layout.finish();
    let Some((&first, rest)) = nums.split_first() else { return Ok(nums) };
    let found = rest.len();
    let counts = first == found as i64;
    layout.check_separators(text, lone_first && !counts && layout.lines > 1, notes)?;
    let column = layout.widest == 1;
    match count_first {
        Some(true) if !counts => return Err(InputError::CountMismatch { count: first, found }),
        Some(true) => {}
        None if lone_first && counts && column => {
            return Err(InputError::CountAmbiguous { count: first });
        }
        None if lone_first && counts => {}
        None if lone_first && !column && first > 0 => {
            return Err(InputError::CountMismatch { count: first, found });
        }
        _ => {
            if !body.bracketed && !column {
                layout.check_lines(lone_first, notes)?;
            }
            return Ok(nums);
        }
    }
    notes.push(Note::Count { count: nums.remove(0) });
    Ok(nums)
}
