"""Open edX's own SCORM block, with one learner, on a loopback port that it prints.

Usage: open_edx.py PACKAGE.zip FOLDER JQUERY.js
"""

import json
import sys
from pathlib import Path
from unittest import mock
from wsgiref.simple_server import make_server

import django
from django.conf import settings
from django.core.files import File
from webob import Response
from webob.dec import wsgify
from xblock.field_data import DictFieldData
from xblock.fields import ScopeIds

package, folder, jquery = sys.argv[1:]
settings.configure(MEDIA_ROOT=folder, TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates"}])
django.setup()

from openedxscorm import ScormXBlock  # It reads Django's settings as it loads.

grades = []


def publish(_block, kind, event):
    if kind == "grade":
        grades.append(event["value"])


def service(_block, name):
    if name == "user":
        learner = mock.Mock(opt_attrs={"edx-platform.user_id": 1, "edx-platform.username": "learner"})
        return mock.Mock(get_current_user=lambda: learner)
    return None


runtime = mock.Mock(publish=publish, service=service, user_is_staff=False)
runtime.handler_url = lambda _block, name, *_, **__: f"/handler/{name}"
usage = mock.MagicMock(block_id="exercise")
block = ScormXBlock(runtime, DictFieldData({"has_score": True, "weight": 1}), ScopeIds(1, "scorm", usage, usage))
block.location = usage
with open(package, "rb") as upload:
    block.update_package_meta(File(upload))
    block.extract_package(File(upload))
block.update_package_fields()


def course_page():
    view = block.student_view()
    return f"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>{Path(jquery).read_text()}</script>{view.head_html()}
<div id="block">{view.body_html()}</div>{view.foot_html()}
<script>
  const runtime = {{ handlerUrl: (element, name) => "/handler/" + name }};
  {view.js_init_fn}(runtime, document.getElementById("block"), {json.dumps(view.json_init_args)});
</script>"""


@wsgify
def course(request):
    if request.path == "/gradebook":
        return Response(json={"grades": grades, "status": block.lesson_status})
    if request.path.startswith("/handler/"):
        name, _, suffix = request.path.removeprefix("/handler/").partition("/")
        return getattr(block, name)(request, suffix)
    return Response(course_page())


server = make_server("127.0.0.1", 0, course)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
