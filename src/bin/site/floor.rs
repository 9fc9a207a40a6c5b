//! The oldest browsers that the scripts and styles are written out for, as docs/hosting.md lists them.

pub const SAFARI: (u32, u32) = (15, 4);
pub const FIREFOX: (u32, u32) = (121, 0);
pub const CHROME: (u32, u32) = (108, 0);
