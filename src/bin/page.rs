//! The first load: the start screen, both games and their reviews.

fn main() {
    #[cfg(target_arch = "wasm32")]
    knobel::ui::mount_first(knobel::platform::storage::open());
}
