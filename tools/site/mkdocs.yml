# tools/site adds the pages and their `nav`.
site_name: Pawl
use_directory_urls: false
theme:
  name: material
  font: false
  icon: {logo: material/cog}
  features: [navigation.tabs, navigation.top, search.highlight]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: deep orange}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: deep orange}
extra_css: [site.css]
markdown_extensions:
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}
