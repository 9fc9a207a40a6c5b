//! A link that has taken the punctuation of its sentence along.

use knobel::app::routes::Link;

use crate::device::*;

#[test]
fn a_full_stop_of_another_script_ends_a_link() {
    // A browser hands the address over in the second form.
    for end in ["。", "%E3%80%82"] {
        assert_eq!(
            Link::parse(&format!("?game=nim&mode=21{end}")),
            Link::parse("?game=nim&mode=21")
        );
        let round = nim(&format!("mode=21{end}"), &mut Device::default().tab());
        assert_eq!(round.seated().game.position().heaps(), [21]);
    }
}
