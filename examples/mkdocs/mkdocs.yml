# Put algoplay.js in docs/.
site_name: Algorithms
# Instant navigation needs the site's real address.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
theme:
  name: material
  font: false
  features:
    - navigation.instant
    - navigation.footer
extra_javascript:
  - algoplay.js
