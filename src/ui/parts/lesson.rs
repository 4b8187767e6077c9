//! A method explained: pseudo-code with its current line lit, its variables, and the idea.

use yew::prelude::*;

pub struct Lesson {
    /// One statement a line, indented by two spaces a level.
    pub code: &'static str,
    pub line: Option<u8>,
    pub variables: Vec<(&'static str, String)>,
    pub idea: &'static str,
}

impl Lesson {
    pub fn view(self) -> Html {
        let line = |(number, text): (u8, &'static str)| {
            let statement = text.trim_start();
            let class = ["", "inner", "innermost"][((text.len() - statement.len()) / 2).min(2)];
            html! { <li {class} aria-current={(self.line == Some(number)).then_some("step")}>{ statement }</li> }
        };
        let variable = |(name, value): (&'static str, String)| html! { <li>{ name }{ " = " }<b>{ value }</b></li> };
        html! {
            <>
                <ol class="code">{ for (0..).zip(self.code.lines()).map(line) }</ol>
                if !self.variables.is_empty() {
                    <ul class="variables">{ for self.variables.into_iter().map(variable) }</ul>
                }
                <p>
                    { self.idea }
                </p>
            </>
        }
    }
}
