//! What the fuzz targets share.

#[path = "../../app/device.rs"]
pub mod device;
pub mod play;
pub mod records;
