import html
from pathlib import Path

from IPython.display import display_html

page = html.escape(Path("hanoi.html").read_text(encoding="utf-8"))
display_html(f'<iframe srcdoc="{page}" width="100%" height="600"></iframe>', raw=True)
