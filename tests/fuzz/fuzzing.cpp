#include "tests/fuzz/fuzzing.h"

#include "app/query.h"
#include "core/amulet/deduction.h"
#include "core/common/inputerror.h"
#include "core/game/gamereader.h"
#include "core/game/pietyproof.h"
#include "core/game/write/amulets/boardupdate.h"
#include "core/piety/ledger/tracker.h"
#include "core/read/paste/plaintext.h"
#include "core/read/terminal/recording.h"
#include "core/staff/replay.h"
#include "core/storage/gamejson.h"

#include <QJsonArray>

namespace yendor::fuzz {
namespace {

void checkGame(const Game& game)
{
    const QByteArray saved = gameText(game);
    try {
        if (gameText(readGame(parseGameText(saved))) != saved) {
            qFatal("This game changes when it is saved and opened:\n%s", saved.constData());
        }
    } catch (const InputError& error) {
        qFatal("This game cannot be opened once saved: %s\n%s", error.what(), saved.constData());
    }
    std::ignore = amulet::deduce(game.amulets, {game.version, game.rules});
    std::ignore = piety::replay(game.piety, game.rules);
    std::ignore = staff::replay(game.staff);
}

void checkNumbers(const QJsonValue& value)
{
    if (value.isDouble() && !qIsFinite(value.toDouble())) {
        qFatal("The answer holds a number that is not finite");
    }
    for (const QJsonValueRef element : value.toArray()) {
        checkNumbers(element);
    }
    for (const QJsonValueRef field : value.toObject()) {
        checkNumbers(field);
    }
}

void feedAmuletText(const QStringList& lines)
{
    const auto mentions = amulet::readMentions(lines);
    Game game{.version = amulet::versionsFitting(mentions).only().value_or(GameVersion::NetHack367)};
    for (int paste = 0; paste < 2; ++paste) {
        amulet::mergeMentions(game.amulets, mentions, amulet::hiddenAppearancesIn(mentions, game.amulets));
    }
    checkGame(game);
}

void feedPietyText(const QStringList& lines)
{
    const read::PietyReading reading = read::readPiety(lines);
    std::ignore = read::provenBy(reading);
    checkGame({.piety = {.rows = reading.rows}});
}

QList<read::Frame> updatesIn(QByteArrayView bytes, qsizetype pieceSize)
{
    QList<read::Frame> updates;
    read::Recording recording;
    for (qsizetype start = 0; start < bytes.size(); start += pieceSize) {
        recording.feed(bytes.sliced(start, std::min(pieceSize, bytes.size() - start)),
                       [&](const read::Frame& update) { updates << update; });
    }
    return updates << recording.latest();
}

void feedRecording(const QByteArray& bytes)
{
    const QList<read::Frame> updates = updatesIn(bytes, bytes.size());
    if (updates != updatesIn(bytes, 7)) {
        qFatal("The answer depends on how the bytes are cut");
    }
    GameReader reader({});
    for (const read::Frame& update : updates) {
        reader.read(update);
    }
    checkGame(reader.game());
}

} // namespace

bool feed(Input input, const QByteArray& bytes)
{
    try {
        switch (input) {
        case Input::AmuletText: feedAmuletText(read::plainLines(read::decoded(bytes))); break;
        case Input::PietyText: feedPietyText(read::plainLines(read::decoded(bytes))); break;
        case Input::GameFile: checkGame(readGame(parseGameText(bytes))); break;
        case Input::Recording: feedRecording(bytes); break;
        case Input::Query: {
            const QJsonObject answer = app::answerQuery(bytes);
            checkNumbers(answer);
            return !answer.contains("error");
        }
        }
    } catch (const InputError&) {
        return false;
    }
    return true;
}

} // namespace yendor::fuzz
