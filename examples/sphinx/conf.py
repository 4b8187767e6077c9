project = "Algorithms"
html_static_path = ["_static"]
html_js_files = ["algoplay.js"]
