from tests.support.pages import free_port


def faults(done):
    found = [line for line in done.stdout.splitlines() if line.startswith("FAULT")]
    assert done.returncode == (1 if found else 0), done.stderr
    return found


def test_a_fresh_machine_passes(shell):
    done = shell.run("check")
    assert faults(done) == []
    assert "no config.toml" in done.stdout and "The playground can start" in done.stdout


async def test_it_prints_both_invite_links(shell, telegram, discord):
    done = await shell.call("check")
    assert faults(done) == []
    assert "/oauth2/authorize?client_id=" in done.stdout and "?startgroup=" in done.stdout
    assert not discord.gateway.identifies and not telegram.counts["getUpdates"]


async def test_it_names_the_intent_and_privacy_mode(shell, telegram, discord):
    discord.flags, telegram.privacy = 0, True
    intent, privacy = faults(await shell.call_in_this_process("check"))
    assert "Message Content Intent" in intent and "/setprivacy" in privacy


async def test_every_fault_is_reported_in_one_run(shell, telegram, discord):
    shell.use_telegram(telegram, "7654321:AAwrong-token_that-nobody-may-ever-see")
    shell.use_discord(discord, "wrong.discord.token")
    shell.variables["GAMENIGHT_WEB_PROT"] = "80"
    shell.settings |= {
        "kriskros.board": "gone.txt",
        "storage.path": shell.folder,
        "web.public_url": telegram.url,  # some other server
    }
    names = ["GAMENIGHT_WEB_PORT", "kriskros.board", "storage.path"]
    names += ["discord.token", "telegram.token", "web.public_url"]
    for name, fault in zip(names, faults(await shell.call("check")), strict=True):
        assert name in fault


async def test_the_public_address_is_tried_with_the_bot_stopped_and_running(shell):
    port = free_port()
    shell.settings |= {"web.port": port, "web.public_url": f"http://127.0.0.1:{port}"}
    stopped = await shell.call_in_this_process("check")
    async with shell.running() as bot:
        await bot.playground_url()
        running = await shell.call_in_this_process("check")
    for done in (stopped, running):
        assert faults(done) == [] and "The pages answer" in done.stdout
    assert "the bot is running" in running.stdout and "the bot is running" not in stopped.stdout
