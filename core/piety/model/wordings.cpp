#include "core/piety/model/wordings.h"

#include "core/common/datatable.h"
#include "core/piety/model/artifacts.h"
#include "core/piety/model/incident.h"
#include "core/piety/model/standing.h"

#include <QCoreApplication>
#include <QHash>
#include <QLocale>

namespace yendor::piety {
namespace {

QString pastTense(QString text)
{
    return text.replace(" are ", " were ")
        .replace(" is ", " was ")
        .replace(" have ", " had ")
        .replace(" does ", " did ")
        .replace(" favours ", " favoured ");
}

QString bandMeaning(Range piety)
{
    const char* text = !piety.hasLeast()  ? QT_TRANSLATE_NOOP("Message", "Piety is %2 or less.")
                       : !piety.hasMost() ? QT_TRANSLATE_NOOP("Message", "Piety is %1 or more.")
                                          : QT_TRANSLATE_NOOP("Message", "Piety is from %1 to %2.");
    const QLocale english(QLocale::English);
    return QCoreApplication::translate("Message", text)
        .replace("%1", english.toString(piety.least))
        .replace("%2", english.toString(piety.most));
}

bool saysTheSame(const Message& a, const Message& b)
{
    return a.kind == b.kind && a.value == b.value;
}

/// The pattern, and for a line of enlightenment the form that it has when the game is over.
QStringList tensesOf(MessageKind kind, const QString& pattern)
{
    const QString past = kind == MessageKind::Band || isOfEnlightenment(kind) ? pastTense(pattern) : pattern;
    return past != pattern ? QStringList{pattern, past} : QStringList{pattern};
}

Wording& appendWording(QList<Wording>& list, Message message, const QString& pattern, const QString& meaning)
{
    message.variant = static_cast<int>(
        std::ranges::count_if(list, [&](const Wording& each) { return saysTheSame(each.message, message); }));
    return list.emplaceBack(Wording{message, pattern, meaning.isEmpty() ? list.last().meaning : meaning});
}

QString firstOf(const QString& wanted, const QString& otherwise)
{
    return wanted.isEmpty() ? otherwise : wanted;
}

/// NetHack shares FIQHack's wordings but for what its tables say. A row with no text speaks of all the wordings of its
/// message, or with no value of its kind. `games` is blank for every game that has the wording, or all of NetHack if it
/// is new.
void amendForNetHack(QList<Wording>& list, const Message& message, const DataRow& row, bool anyValue)
{
    const GameVersions games = row.versions("games");
    const QString meaning = row.text("meaning");
    for (const QString& pattern : tensesOf(message.kind, row.text("text"))) {
        bool found = false;
        QString usualMeaning;
        for (Wording& each : list) {
            if (anyValue ? each.message.kind != message.kind : !saysTheSame(each.message, message)) {
                continue;
            }
            usualMeaning = firstOf(each.meaningInNetHack, each.meaning);
            if (pattern.isEmpty() || each.pattern == pattern) {
                found = true;
                each.versions = games.isEmpty() ? each.versions : games;
                each.meaningInNetHack = firstOf(meaning, each.meaningInNetHack);
            }
        }
        if (!found) {
            Q_ASSERT(!pattern.isEmpty());
            appendWording(list, message, pattern, meaning.isEmpty() ? usualMeaning : meaning).versions =
                games.isEmpty() ? netHackPrayerVersions : games;
        }
    }
}

/// A row with no games has those of the first row with its key, or else all.
void appendKeyed(QList<Wording>& list, const QString& table, Message (*messageFor)(const QString&))
{
    QHash<QString, GameVersions> usualGames;
    for (const DataRow& row : readDataTable(table)) {
        const QString key = row.text("key");
        const GameVersions games =
            row.text("games").isEmpty() ? usualGames.value(key, prayerVersions) : row.versions("games");
        usualGames.insert(key, usualGames.value(key, games));
        if (!row.text("text").isEmpty()) {
            appendWording(list, messageFor(key), row.text("text"), row.text("meaning")).versions = games;
        }
    }
}

} // namespace

const QList<Wording>& wordings()
{
    static const QList<Wording> table = [] {
        QList<Wording> list;
        const auto add = [&](const Message& message, const QString& pattern, const QString& meaning) {
            for (const QString& tense : tensesOf(message.kind, pattern)) {
                appendWording(list, message, tense, meaning);
            }
        };
        const auto cued = [](const DataRow& row) {
            return Message{fromKey<MessageKind>(row.text("cue")).value(), row.number("value")};
        };
        for (int index = 0; index < bands().size(); ++index) {
            add({MessageKind::Band, index}, bands()[index].sentence("{god}"), bandMeaning(bands()[index].piety));
        }
        for (const DataRow& row : readDataTable("piety/messages.tsv")) {
            add(cued(row), row.text("text"), row.text("meaning"));
        }
        for (const DataRow& row : readDataTable("piety/nethack/messages.tsv")) {
            amendForNetHack(list, cued(row), row, row.text("value").isEmpty());
        }
        appendKeyed(list, "piety/incidents.tsv",
                    [](const QString& key) { return messageOf(fromKey<Incident>(key).value()); });
        appendKeyed(list, "piety/proofs.tsv", [](const QString& key) { return proofNamed(key); });
        const QString exists =
            QCoreApplication::translate("Message", "It cannot be a gift now, and it makes later gifts rarer.");
        for (int index = 0; const nethack::Artifact& artifact : nethack::allArtifacts()) {
            appendWording(list, {MessageKind::Artifact, index++}, QStringLiteral("(%1 exists.)").arg(artifact.name),
                          exists);
        }
        return list;
    }();
    return table;
}

} // namespace yendor::piety
