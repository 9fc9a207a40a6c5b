//! The app with every screen. It takes over from the first load when one of them is opened.

fn main() {
    #[cfg(target_arch = "wasm32")]
    knobel::ui::mount_full(knobel::platform::storage::open());
}
