use super::{
    kit::{Node, div},
    shell::Shell,
};
pub fn card(_: Shell, _: crate::engine::bulls::Length, _: u32) -> Node {
    div("contents")
}
