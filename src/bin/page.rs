//! The app. `scripts/split` cuts it into the first load and the chunks that load on first use.

fn main() {
    #[cfg(target_arch = "wasm32")]
    knobel::ui::mount(knobel::platform::storage::open());
}
