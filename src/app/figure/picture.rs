//! A picture of paths and words. The app, `public/embed.js`, an SVG file and a canvas all draw it.

use std::fmt::Write;

use serde::Serialize;

use crate::app::{base::html::escape, store::to_json};

const FONT: &str = "system-ui, Helvetica, Arial, sans-serif";
/// The colour of the text around the picture, so that it suits any page.
pub(super) const INK: &str = "currentColor";
pub(super) const NONE: &str = "none";
/// For what is drawn on a light piece, whatever the page's colours are.
pub(super) const ON_A_PIECE: &str = "#22282a";
/// Around a picture in a file of its own, in pixels.
const MARGIN: u32 = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// What it shows, in words.
    pub label: String,
    pub shapes: Vec<Shape>,
}

/// An SVG `text` element if it has text, and otherwise a `path`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Shape {
    pub attributes: Vec<(&'static str, String)>,
    pub text: Option<String>,
}

/// As 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Palette {
    pub background: u32,
    pub text: u32,
}

impl Palette {
    pub const LIGHT: Self = Self { background: 0xffffff, text: 0x22282a };
    pub const DARK: Self = Self { background: 0x161b1c, text: 0xf1ece1 };
}

#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub size: u32,
    pub weight: u32,
    pub anchor: &'static str,
    pub fill: &'static str,
}

impl TextStyle {
    pub const NUMBER: Self = Self { size: 17, weight: 700, anchor: "middle", fill: INK };
    pub const SMALL: Self = Self { size: 13, weight: 400, ..Self::NUMBER };
    pub const WORDS: Self = Self { size: 14, anchor: "start", ..Self::SMALL };

    /// A generous estimate of the text's width, since the font depends on the reader's device.
    pub fn width(self, text: &str) -> u32 {
        let share = |letter: char| if letter < '\u{1100}' { 56 } else { 100 };
        text.chars().map(share).sum::<u32>() * self.size / 100
    }
}

/// The path of an ellipse with this centre and these radii.
pub(super) fn oval([x, y]: [u32; 2], across: u32, up: u32) -> String {
    let (left, wide) = (x - across, 2 * across);
    format!("M{left} {y}a{across} {up} 0 1 0 {wide} 0a{across} {up} 0 1 0-{wide} 0z")
}

/// The path that crosses out what lies at this centre.
pub(super) fn slash([x, y]: [u32; 2], reach: u32) -> String {
    format!("M{} {}L{} {}", x - reach, y + reach, x + reach, y - reach)
}

impl Picture {
    pub(super) fn path(&mut self, steps: String, fill: &str, stroke: &str, stroke_width: f32) {
        if !steps.is_empty() {
            let paint = [("fill", fill), ("stroke", stroke), ("stroke-linecap", "round")];
            let mut attributes = Vec::from(paint.map(|(name, value)| (name, value.to_owned())));
            attributes.push(("stroke-width", format!("{stroke_width:.1}")));
            attributes.push(("d", steps));
            self.shapes.push(Shape { attributes, text: None });
        }
    }

    /// `y` is the middle of the line.
    pub(super) fn write(&mut self, [x, y]: [u32; 2], text: impl ToString, style: TextStyle) {
        let attributes = vec![
            ("x", x.to_string()),
            ("y", (y + style.size * 36 / 100).to_string()),
            ("font-size", style.size.to_string()),
            ("font-weight", style.weight.to_string()),
            ("text-anchor", style.anchor.to_owned()),
            ("fill", style.fill.to_owned()),
        ];
        self.shapes.push(Shape { attributes, text: Some(text.to_string()) });
    }

    /// The attributes of its `svg` element in a page.
    pub fn frame(&self) -> Vec<(&'static str, String)> {
        vec![
            ("viewBox", format!("0 0 {} {}", self.width, self.height)),
            ("width", self.width.to_string()),
            ("height", self.height.to_string()),
            ("font-family", FONT.to_owned()),
            ("role", "img".to_owned()),
            ("aria-label", self.label.clone()),
            ("data-testid", "diagram".to_owned()),
        ]
    }

    /// As markup for a page.
    pub fn inline(&self) -> String {
        format!("<svg{}>{}</svg>", written(&self.frame()), self.markup())
    }

    /// As an SVG file, with colours of its own.
    pub fn file(&self, Palette { background, text }: Palette) -> String {
        let (width, height) = (self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        let shapes = self.markup().replace(INK, &format!("#{text:06x}"));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}" width="{width}" height="{height}" font-family="{FONT}" role="img">
<title>{}</title>
<path fill="#{background:06x}" d="M-{MARGIN}-{MARGIN}h{width}v{height}h-{width}z"/>{shapes}
</svg>
"##,
            escape(&self.label)
        )
    }

    /// As JSON, for `public/authoring.js` to paint.
    pub fn for_canvas(&self, palette: Palette) -> String {
        to_json(&(self, palette, MARGIN, FONT))
    }

    fn markup(&self) -> String {
        let element = |Shape { attributes, text }: &Shape| match text {
            Some(text) => format!("<text{}>{}</text>", written(attributes), escape(text)),
            None => format!("<path{}/>", written(attributes)),
        };
        self.shapes.iter().map(element).collect()
    }
}

fn written(attributes: &[(&str, String)]) -> String {
    attributes.iter().fold(String::new(), |mut markup, (name, value)| {
        _ = write!(markup, r#" {name}="{}""#, escape(value));
        markup
    })
}
