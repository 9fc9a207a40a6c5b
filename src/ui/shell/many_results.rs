//! Reading a device's many results between frames and taps. A first visit has none, so the code for
//! it comes with the coach.

use super::{Shared, Shell};
use crate::{
    app::store::Store,
    platform::{storage, timer},
    ui::chunk::{Download, Fetch, LoadError, Loading, wasm_split},
};

/// Time for a screen to be painted, in milliseconds.
const FIRST_FRAME: u32 = 50;

impl Shared {
    pub fn read_results_in_slices(&'static self) {
        Download(self).then(|| ());
    }

    /// For a view that needs every result.
    pub fn results_read(&'static self) -> Result<(), Download> {
        self.store(|store| store.results_if_read().map(drop)).ok_or(Download(self))
    }
}

impl Fetch for Shared {
    fn fetch(&'static self) -> Loading<()> {
        Box::pin(async move { load_reader(self).await?.await })
    }
}

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_reader(shell: Shell) -> Result<Loading<()>, LoadError> {
    Ok(Box::pin(async move {
        timer::pause(FIRST_FRAME).await;
        storage::list_keys().await;
        timer::pause(0).await;
        while shell.store(Store::read_some_results) {
            timer::pause(0).await;
        }
        shell.records_changed();
        Ok(())
    }))
}
