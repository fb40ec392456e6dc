"""The few things that the tests do to a browser: through Playwright in Chromium, and WebDriver in WebKit."""

import asyncio
import os
import socket
from base64 import b64decode
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import httpx

from tests.web.devices import PATIENCE

WEBKIT_NEEDS = ("WebKitWebDriver", "Xvfb")
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_NOTE_ERRORS = "() => { window.problems = []; addEventListener('error', (e) => problems.push(e.message)); }"


class ChromiumPage:
    def __init__(self, page):
        self.page, self._problems = page, []
        page.on("pageerror", lambda error: self._problems.append(error.stack))
        page.on("console", self._note)
        self.go_to, self.reload, self.back = page.goto, page.reload, page.go_back

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self._problems.append(message.text)

    async def run(self, function, argument=None):
        return await self.page.evaluate(function, argument)

    async def _element(self, function, argument):
        return (await self.page.evaluate_handle(function, argument)).as_element()

    async def click(self, function, argument):
        await (await self._element(function, argument)).click()

    async def type(self, function, argument, text):
        await (await self._element(function, argument)).fill(text)

    async def pictures(self, folder, name):
        for theme in ("light", "dark"):
            await self.page.emulate_media(color_scheme=theme)
            await self.page.locator(f"html[data-theme={theme}]").wait_for()
            await self.page.screenshot(path=Path(folder, f"{theme}-{name}.png"))

    async def close(self):
        """Returns any script errors and blocked resources."""
        await self.page.context.close()
        return self._problems


class WebKitPage:
    """WebKit's one window. Each test's server has a new port, so only cookies need clearing between tests."""

    def __init__(self, session):
        self._session = session

    async def _post(self, path, **body):
        answer = await self._session.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    async def go_to(self, url):
        await self._post("url", url=url)
        await self.run(_NOTE_ERRORS)

    async def reload(self):
        await self._post("refresh")
        await self.run(_NOTE_ERRORS)

    async def back(self):
        await self.run("() => history.back()")

    async def run(self, function, argument=None):
        return await self._post(
            "execute/sync", script=f"return (\n{function}\n)(arguments[0])", args=[argument]
        )

    async def _element(self, function, argument):
        settled = (
            "() => document.getAnimations().every((each) => !['slide', 'rise'].includes(each.animationName))"
        )
        while not await self.run(settled):
            await asyncio.sleep(0.02)
        found = await self.run(function, argument)
        await self.run("(each) => each.scrollIntoView({ block: 'center' })", found)
        return f"element/{found[_ELEMENT]}"

    async def click(self, function, argument):
        await self._post(f"{await self._element(function, argument)}/click")

    async def type(self, function, argument, text):
        """Pastes, since typing a long text takes seconds."""
        await self.click(function, argument)
        await self.run(
            "(text) => { document.activeElement.select(); document.execCommand('insertText', false, text); }",
            text,
        )

    async def pictures(self, folder, name):
        # WebKit takes its picture at the next paint, which a page at rest never comes to.
        await self.run("() => void document.body.animate({ opacity: [1, 0.99] }, 3000)")
        picture = (await self._session.get("screenshot")).json()["value"]
        Path(folder, f"webkit-{name}.png").write_bytes(b64decode(picture))

    async def close(self):
        problems = await self.run("() => window.problems ?? []")
        await self._session.delete("cookie")
        await self._post("url", url="about:blank")
        return problems


@asynccontextmanager
async def _running(*command, **options):
    process = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        await process.wait()


async def _new_session(driver):
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(httpx.ConnectError):
                return (await driver.post("/session", json={"capabilities": {}})).json()["value"]["sessionId"]
            await asyncio.sleep(0.05)


@asynccontextmanager
async def webkit():
    """Starts WebKitGTK on a screen of its own, in a window as narrow as it allows."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with AsyncExitStack() as stack:
        xvfb = _running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=asyncio.subprocess.PIPE)
        display = (await (await stack.enter_async_context(xvfb)).stdout.readline()).decode().strip()
        plain = {"DISPLAY": f":{display}", "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        command = "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"
        await stack.enter_async_context(_running(*command, env=os.environ | plain | {"no_proxy": "*"}))
        driver = httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
        await stack.enter_async_context(driver)
        session = f"{driver.base_url.join('/session/')}{await _new_session(driver)}"
        stack.push_async_callback(driver.delete, session)
        driver.base_url = f"{session}/"
        await driver.post("window/rect", json={"width": 390, "height": 760})
        yield WebKitPage(driver)
