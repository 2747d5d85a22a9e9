"""A finger on a Playwright page."""


async def middle(locator, across=0.5):
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}


async def drag(page, source, target, across=0.5):
    """`across` is how far into the target's width the finger lets go."""
    start, end = await middle(source), await middle(target, across)
    session = await page.context.new_cdp_session(page)
    await session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    for share in (0.5, 1):
        point = {axis: start[axis] + share * (end[axis] - start[axis]) for axis in "xy"}
        await session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]}
        )
    await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await session.detach()


async def is_all_in_view(page):
    """Whether every control but the board's squares lies on the screen, with nothing scrolled."""
    return await page.evaluate("""() => [...document.querySelectorAll("button, input, .window")]
        .filter((node) => node.checkVisibility() && !node.closest(".grid"))
        .map((node) => node.getBoundingClientRect())
        .every((box) => box.top >= 0 && box.left >= 0
            && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1)""")
