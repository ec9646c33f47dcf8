"""Opening a table in the less usual places."""


async def test_a_thread_that_discord_forbids_names_the_permission(club):
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    answer = await club.friend("Ann").slash("new", game="men", thread=True)
    assert "I need Create Public Threads" in answer.text


async def test_a_server_full_of_threads_says_so(club):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    answer = await club.friend("Ann").slash("new", game="men", thread=True)
    assert "all the threads that it may" in answer.text


async def test_an_announcement_channel_holds_a_game_but_no_thread(club):
    news, ann = club.guild.create_news_channel("news"), club.friend("Ann")
    refused = await ann.slash("new", game="men", thread=True, channel=news)
    assert "Leave out thread:True" in refused.text
    await ann.slash("new", game="men", channel=news)
    assert "Join" in club.posts(news)[0].buttons


async def test_a_pause_outside_a_thread_says_nothing_of_waking_one(club):
    (host,) = await club.start("men", 1)
    await host.slash("table pause")
    assert club.last_post.commands == ["table resume"]
    assert "thread" not in club.last_post.text
