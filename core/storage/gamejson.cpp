#include "core/storage/gamejson.h"

#include "core/amulet/json.h"
#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/piety/ledger/json.h"
#include "core/read/paste/plaintext.h"
#include "core/staff/json.h"

#include "core/read/facts/facts.h"
#include "core/storage/gameforms.h"
#include "core/storage/migration.h"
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

/// A pasted sentence keeps its words only if a table has them. A wording that may start with anything does not count.
QList<read::Sentence> withKnownWordsAlone(QList<read::Sentence> sentences)
{
    QList<bool> isKnown(sentences.size());
    for (const read::Fact& fact : factsIn(sentences, GameVersions::all(), prayerVersions)) {
        std::fill_n(isKnown.begin() + fact.index, fact.captures.capturedStart(u"text") == 0 ? 0 : fact.length, true);
    }
    for (qsizetype index = 0; index < sentences.size(); ++index) {
        if (read::Sentence& sentence = sentences[index]; sentence.isPasted && !isKnown[index]) {
            sentence.checksum = read::Checksum::of(std::exchange(sentence.text, {}));
        }
    }
    return sentences;
}

template <typename Value>
Value fieldOf(const JsonField& file, const char* key)
{
    const JsonField field = file[key];
    return field.isGiven() ? JsonForm<Value>::read(field, {0, limits::events}) : Value();
}

} // namespace

QByteArray gameText(const Game& game, const QJsonObject& autosave)
{
    QByteArrayList lines;
    const auto add = [&](const QString& name, const QJsonValue& value) {
        lines << onOneLine(name) + ": " + laidOut(value, "  ");
    };
    const auto addIfAny = [&]<typename Value>(const QString& name, const Value& value) {
        if (value != Value()) {
            add(name, JsonForm<Value>::write(value));
        }
    };
    read::ReaderState reader = game.reader;
    reader.heard = withKnownWordsAlone(reader.heard);
    reader.opening = withKnownWordsAlone(reader.opening);

    add("format", gameFormat);
    add("version", keyOf(game.version.shown()));
    addIfAny("versionChosen", game.version.isChosen());
    addIfAny("ruledOut", ~game.version.fitting());
    add("rules", keyOf(game.rules));
    add("status", JsonForm<Status>::write(game.status));
    add("amulets", amulet::toJson(game.amulets));
    add("piety", piety::toJson(game.piety));
    add("staff", staff::toJson(game.staff));
    addIfAny("text", reader);
    addIfAny("recording", Bookmark{game.bookmark.bytes, game.bookmark.digest});
    addIfAny("earlierRecordings", game.earlierBookmarks);
    addIfAny("ending", game.ending);
    addIfAny("journal", game.journal);
    addIfAny("example", game.example);
    addIfAny("troubles", game.troubles);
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
            .status = fieldOf<Status>(file, "status"),
            .reader =
                format.value() == 2 ? readerStateOfFormat2(file["text"]) : fieldOf<read::ReaderState>(file, "text"),
            .bookmark = fieldOf<Bookmark>(file, "recording"),
            .earlierBookmarks = fieldOf<QList<Bookmark>>(file, "earlierRecordings"),
            .ending = fieldOf<std::optional<Ending>>(file, "ending"),
            .journal = fieldOf<Journal>(file, "journal"),
            .example = file["example"].flag(),
            .troubles = fieldOf<Troubles>(file, "troubles")};
}

} // namespace yendor
