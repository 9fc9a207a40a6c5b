//! The directions of imports, read from the `use` declarations of the library.
#![allow(clippy::unwrap_used)]

mod sources;

use std::collections::{BTreeMap, BTreeSet};

use syn::{Item, UseTree, Visibility};

/// As in `app::store::device`.
type Module = String;

struct Import {
    /// The name that it brings into scope.
    name: String,
    /// From the crate's root.
    path: Vec<String>,
    is_public: bool,
}

fn modules() -> BTreeMap<Module, Vec<Import>> {
    let library = sources::all().into_iter().filter(|(file, _)| {
        file.contains('/') && !file.starts_with("bin/") && !file.starts_with("build/")
    });
    let read = |(file, text): (String, String)| {
        let module = file.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::");
        let mut imports = Vec::new();
        for item in syn::parse_file(&text).unwrap().items {
            if let Item::Use(item) = item {
                let here: Vec<_> = module.split("::").map(str::to_owned).collect();
                collect(&item.tree, here, !matches!(item.vis, Visibility::Inherited), &mut imports);
            }
        }
        (module, imports)
    };
    library.map(read).collect()
}

/// Another crate's path comes out as one below the importing module, where nothing is found.
fn collect(tree: &UseTree, path: Vec<String>, is_public: bool, imports: &mut Vec<Import>) {
    let step = |mut path: Vec<String>, segment: String| {
        match segment.as_str() {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            _ => path.push(segment),
        }
        path
    };
    let path = match tree {
        UseTree::Path(tree) => {
            return collect(&tree.tree, step(path, tree.ident.to_string()), is_public, imports);
        }
        UseTree::Group(group) => {
            return group
                .items
                .iter()
                .for_each(|tree| collect(tree, path.clone(), is_public, imports));
        }
        UseTree::Name(leaf) => step(path, leaf.ident.to_string()),
        UseTree::Rename(leaf) => step(path, leaf.ident.to_string()),
        UseTree::Glob(_) => path,
    };
    imports.push(Import { name: path.last().cloned().unwrap_or_default(), path, is_public });
}

/// The module that defines what the path names, through any re-exports.
fn definer(path: &[String], modules: &BTreeMap<Module, Vec<Import>>) -> Module {
    let length =
        (1..=path.len()).rfind(|&length| modules.contains_key(&path[..length].join("::"))).unwrap();
    let module = path[..length].join("::");
    let is_it = |import: &&Import| {
        import.is_public && import.path != path && path.get(length) == Some(&import.name)
    };
    modules[&module]
        .iter()
        .find(is_it)
        .map_or(module.clone(), |import| definer(&import.path, modules))
}

/// What each module imports for its own use.
fn graph() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let imported = |(module, imports): (&Module, &Vec<Import>)| {
        let own = imports.iter().filter(|import| !import.is_public);
        let others =
            own.map(|import| definer(&import.path, &modules)).filter(|other| other != module);
        (module.clone(), others.collect())
    };
    modules.iter().map(imported).collect()
}

#[test]
fn the_graph_sees_through_re_exports() {
    assert!(graph()["app::backup::file"].contains("app::store::records"));
}

#[test]
fn imports_run_one_way_between_the_layers_and_never_between_the_games() {
    let forbidden = [
        ("engine", &["online", "app", "platform", "ui"][..]),
        ("online", &["app", "platform", "ui"]),
        ("app", &["platform", "ui"]),
        ("platform", &["ui"]),
        ("engine::nim", &["engine::bulls"]),
        ("engine::bulls", &["engine::nim"]),
        ("app::nim", &["app::bulls"]),
        ("app::bulls", &["app::nim"]),
        ("ui::nim", &["ui::bulls", "app::bulls"]),
        ("ui::bulls", &["ui::nim", "app::nim"]),
    ];
    for (module, imported) in graph() {
        for other in imported {
            let crosses = |(from, tos): &(&str, &[&str])| {
                module.starts_with(from) && tos.iter().any(|to| other.starts_with(to))
            };
            let leaves_base = module.starts_with("app::base")
                && other.starts_with("app")
                && !other.starts_with("app::base");
            assert!(!forbidden.iter().any(crosses) && !leaves_base, "{module} imports {other}");
        }
    }
}

#[test]
fn no_file_imports_in_a_circle() {
    let mut graph = graph();
    // What imports nothing that is left, or is imported by nothing, is in no circle.
    while let Some(free) = graph.keys().find(|&module| {
        !graph[module].iter().any(|other| graph.contains_key(other))
            || !graph.values().any(|others| others.contains(module))
    }) {
        graph.remove(&free.clone());
    }
    assert_eq!(graph.keys().collect::<Vec<_>>(), [""; 0]);
}
