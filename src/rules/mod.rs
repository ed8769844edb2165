//! The game and its solution. Nothing here knows of steps or of drawing.

pub(crate) mod choice;
pub(crate) mod order;
pub(crate) mod playthrough;
pub(crate) mod range;
pub(crate) mod row;
pub(crate) mod solve;
pub(crate) mod table;
