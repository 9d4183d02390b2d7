#include "core/storage/gamejson.h"

#include "core/amulet/json.h"
#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/piety/ledger/json.h"
#include "core/read/paste/plaintext.h"
#include "core/staff/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace yendor {
namespace {

/// A line for each element.
QByteArrayList linesOf(const QJsonArray& list)
{
    constexpr qsizetype elementIndent = 4;
    const QByteArray text = QJsonDocument(list).toJson();
    QByteArrayList lines;
    for (qsizetype start = text.indexOf('\n') + 1, end = 0; text.at(start) != ']'; start = end + 1) {
        end = text.indexOf('\n', start);
        const QByteArrayView part = QByteArrayView(text).sliced(start, end - start).trimmed();
        if (end - start - part.size() > elementIndent || part.startsWith('}') || part.startsWith(']')) {
            lines.last().append(' ').append(part);
        } else {
            lines << part.toByteArray();
        }
    }
    for (QByteArray& line : lines) {
        line.chop(line.endsWith(',') ? 1 : 0);
    }
    return lines;
}

/// QJsonDocument writes no bare value, so it goes in a list.
QByteArray onOneLine(const QJsonValue& value)
{
    return linesOf({value}).constFirst();
}

QByteArray block(char open, const QByteArrayList& lines, char close, const QByteArray& indent)
{
    const QByteArray lineStart = '\n' + indent + "  ";
    return open + lineStart + lines.join(',' + lineStart) + '\n' + indent + close;
}

/// An object gets a line for each field, and a list a line for each element.
QByteArray laidOut(const QJsonValue& value, const QByteArray& indent)
{
    QByteArrayList lines = linesOf(value.toArray());
    const QJsonObject fields = value.toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        lines << onOneLine(field.key()) + ": " + laidOut(field.value(), indent + "  ");
    }
    if (lines.isEmpty()) {
        return value.isArray() ? "[]" : onOneLine(value);
    }
    return value.isObject() ? block('{', lines, '}', indent) : block('[', lines, ']', indent);
}

Bookmark readBookmark(const JsonField& field)
{
    if (!field.isGiven()) {
        return {};
    }
    field.allowOnly({"bytes", "digest"});
    return {field["bytes"].integer(1, std::numeric_limits<int>::max()), field["digest"].text()};
}

QJsonObject bookmarkJson(const Bookmark& bookmark)
{
    return {{"bytes", bookmark.bytes}, {"digest", bookmark.digest}};
}

QList<Bookmark> readBookmarks(const JsonField& field)
{
    QList<Bookmark> bookmarks;
    std::ranges::transform(field.items(limits::events), std::back_inserter(bookmarks), readBookmark);
    return bookmarks;
}

std::optional<Ending> readEnding(const JsonField& field)
{
    if (!field.isGiven()) {
        return std::nullopt;
    }
    field.allowOnly({"kind", "cause", "certain"});
    return Ending{field["kind"].choice<Ending::Kind>(), field["cause"].text({}), field["certain"].flag(true)};
}

} // namespace

QByteArray gameText(const Game& game, const QJsonObject& autosave)
{
    QByteArrayList lines;
    const auto add = [&](const QString& name, const QJsonValue& value) {
        lines << onOneLine(name) + ": " + laidOut(value, "  ");
    };
    add("format", gameFormat);
    add("version", keyOf(game.version.shown()));
    if (game.version.isChosen()) {
        add("versionChosen", true);
    }
    if (const auto ruledOut = ~game.version.fitting(); !ruledOut.isEmpty()) {
        add("ruledOut", ruledOut.toJson());
    }
    add("rules", keyOf(game.rules));
    add("status", toJson(game.status));
    add("amulets", amulet::toJson(game.amulets));
    add("piety", piety::toJson(game.piety));
    add("staff", staff::toJson(game.staff));
    if (game.reader != read::ReaderState()) {
        add("text", read::toJson(game.reader));
    }
    if (game.bookmark.bytes > 0) {
        add("recording", bookmarkJson(game.bookmark));
    }
    if (!game.earlierBookmarks.isEmpty()) {
        QJsonArray earlier;
        std::ranges::transform(game.earlierBookmarks, std::back_inserter(earlier), bookmarkJson);
        add("earlierRecordings", earlier);
    }
    if (game.ending) {
        add("ending", QJsonObject{{"kind", keyOf(game.ending->kind)},
                                  {"cause", game.ending->cause},
                                  {"certain", game.ending->certain}});
    }
    if (!game.journal.isEmpty()) {
        add("journal", toJson(game.journal));
    }
    if (game.example) {
        add("example", true);
    }
    if (game.troubles != Troubles()) {
        add("troubles", toJson(game.troubles));
    }
    if (!autosave.isEmpty()) {
        add("autosave", autosave);
    }
    return block('{', lines, '}', {}) + '\n';
}

JsonField parseGameText(const QByteArray& bytes)
{
    if (bytes.trimmed().isEmpty()) {
        throw InputError(QCoreApplication::translate("GameFile", "The file is empty."));
    }
    const QString text = read::decoded(bytes);
    if (text.contains(QChar::Null)
        || (text.contains(QChar::ReplacementCharacter) && !QByteArrayView(bytes).isValidUtf8())) {
        throw InputError(QCoreApplication::translate("GameFile", "The file is not valid text. Save it as UTF-8."));
    }
    return JsonField::parse(text.toUtf8(), Qt::CaseInsensitive);
}

Game readGame(const JsonField& file)
{
    const JsonField format = file["format"];
    if (!format.isGiven()) {
        throw InputError(
            QCoreApplication::translate("GameFile", "It has no \"format\" field, so it is not a saved game."));
    }
    if (const int number = format.integer(1, std::numeric_limits<int>::max()); number > gameFormat) {
        throw InputError(QCoreApplication::translate("GameFile", "It is in format %1, from a newer Yendor Almanac; "
                                                                 "this one reads format %2.")
                             .arg(number)
                             .arg(gameFormat));
    }
    file.allowOnly({"format", "version", "versionChosen", "ruledOut", "text", "rules", "status", "amulets", "piety",
                    "staff", "recording", "earlierRecordings", "ending", "journal", "example", "troubles", "autosave"});
    const Game blank;
    const auto fitting = ~GameVersions::read(file["ruledOut"]);
    if (fitting.isEmpty()) {
        file["ruledOut"].refuse(JsonField::tr("a list that leaves some version possible"));
    }
    return {.version = {file["version"].choice(blank.version.shown()), file["versionChosen"].flag(), fitting},
            .rules = file["rules"].choice(blank.rules),
            .amulets = amulet::readBoard(file["amulets"]),
            .piety = piety::readLedger(file["piety"]),
            .staff = staff::readTimeline(file["staff"]),
            .status = readStatus(file["status"]),
            .reader = read::readReaderState(file["text"]),
            .bookmark = readBookmark(file["recording"]),
            .earlierBookmarks = readBookmarks(file["earlierRecordings"]),
            .ending = readEnding(file["ending"]),
            .journal = readJournal(file["journal"]),
            .example = file["example"].flag(),
            .troubles = readTroubles(file["troubles"])};
}

} // namespace yendor
