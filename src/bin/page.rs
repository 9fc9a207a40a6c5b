//! The page's entry point.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use knobel::{app::store::Store, platform, ui};
        ui::mount(Store::new(platform::storage::open()));
    }
}
