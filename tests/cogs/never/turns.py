async def speak(club, speaker, words):
    return await speaker.submit(await speaker.press(club.board, "Speak"), words=words)


async def turn(club, speaker, words, answers):
    """`answers` holds the label that each member presses."""
    await speak(club, speaker, words)
    for member, label in answers.items():
        await member.press(club.board, label)
