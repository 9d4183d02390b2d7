#include "core/amulet/entries.h"

#include "core/amulet/catalogue.h"
#include "core/common/datatable.h"

#include <QMap>

#include <algorithm>

namespace yendor::amulet {
namespace {

struct FiledNote {
    QList<Kind> kinds;
    QList<GameVersion> versions;
    Note note;
};

QStringList itemsIn(const QString& cell)
{
    return cell.split(", ", Qt::SkipEmptyParts);
}

/// A cell of short names, or "general" for none.
QList<Kind> kindsIn(const QString& cell)
{
    const QStringList names = itemsIn(cell);
    QList<Kind> kinds;
    std::ranges::copy_if(valuesOf<Kind>(), std::back_inserter(kinds),
                         [&](Kind kind) { return names.contains(shortName(kind)); });
    Q_ASSERT_X(cell == u"general" || kinds.size() == names.size(), "no such amulet", qPrintable(cell));
    return kinds;
}

bool concerns(const QList<Kind>& kinds, std::optional<Kind> kind)
{
    return kind ? kinds.contains(*kind) : kinds.isEmpty();
}

const QList<FiledNote>& allNotes()
{
    static const auto notes = [] {
        QList<FiledNote> all;
        for (const DataRow& row : readDataTable("amulet/notes.tsv")) {
            all << FiledNote{kindsIn(row.text("amulets")),
                             versionsIn(row.text("versions")),
                             {fromKey<Topic>(row.text("topic")).value(), row.text("text"), row.text("source")}};
        }
        for (const Change& change : allChanges()) {
            all << FiledNote{change.kind ? QList{*change.kind} : QList<Kind>(), versionsIn("all"), change.note};
        }
        std::ranges::stable_sort(all, {}, [](const FiledNote& filed) { return filed.note.topic; });
        return all;
    }();
    return notes;
}

} // namespace

QList<Note> notesOn(std::optional<Kind> kind, GameVersion version)
{
    QList<Note> notes;
    for (const FiledNote& filed : allNotes()) {
        if (concerns(filed.kinds, kind) && filed.versions.contains(version)) {
            notes << filed.note;
        }
    }
    return notes;
}

QStringList notesOn(std::optional<Kind> kind, GameVersion version, Topic topic)
{
    QStringList texts;
    for (const Note& note : notesOn(kind, version)) {
        if (note.topic == topic) {
            texts << note.text;
        }
    }
    return texts;
}

const QList<Change>& allChanges()
{
    static const auto changes = [] {
        QList<Change> all;
        for (const DataRow& row : readDataTable("amulet/changes.tsv")) {
            const QList<Kind> kinds = kindsIn(row.text("amulets"));
            all << Change{kinds.isEmpty() ? std::nullopt : std::optional(kinds.first()),
                          fromKey<GameVersion>(row.text("version")).value(),
                          {Topic::GameVersions, row.text("text"), row.text("source")}};
        }
        return all;
    }();
    return changes;
}

std::optional<GameVersion> predecessorOf(GameVersion version)
{
    switch (version) {
    case GameVersion::NetHack322: break;
    case GameVersion::NetHack343: return GameVersion::NetHack322;
    case GameVersion::NetHack367:
    case GameVersion::FiqHack: return GameVersion::NetHack343;
    case GameVersion::NetHack500: return GameVersion::NetHack367;
    }
    return std::nullopt;
}

Novelty noveltyOf(Kind kind, GameVersion version)
{
    if (const auto before = predecessorOf(version); before && !exists(kind, *before)) {
        return Novelty::New;
    }
    const bool changed = std::ranges::any_of(
        allChanges(), [&](const Change& change) { return change.kind == kind && change.version == version; });
    return changed ? Novelty::Changed : Novelty::Same;
}

const QList<Message>& allMessages()
{
    static const auto messages = [] {
        QList<Message> all;
        for (const DataRow& row : readDataTable("amulet/messages.tsv")) {
            all << Message{kindsIn(row.text("amulets")), versionsIn(row.text("versions")), row.text("message"),
                           (row.text("meaning") + u' ' + row.text("advice")).trimmed(), row.text("meaning")};
        }
        return all;
    }();
    return messages;
}

QList<Message> messagesOf(std::optional<Kind> kind, GameVersion version)
{
    QList<Message> messages;
    std::ranges::copy_if(allMessages(), std::back_inserter(messages), [&](const Message& message) {
        return concerns(message.kinds, kind) && message.versions.contains(version);
    });
    return messages;
}

const QList<Erratum>& allErrata()
{
    static const auto errata = [] {
        QList<Erratum> all;
        for (const DataRow& row : readDataTable("amulet/errata.tsv")) {
            all << Erratum{kindsIn(row.text("amulets")),
                           row.text("subject"),
                           row.text("published"),
                           row.text("game"),
                           row.text("grade"),
                           row.flag("switchable"),
                           row.text("source")};
        }
        return all;
    }();
    return errata;
}

QList<Erratum> errataOn(std::optional<Kind> kind)
{
    QList<Erratum> errata;
    std::ranges::copy_if(allErrata(), std::back_inserter(errata),
                         [&](const Erratum& erratum) { return concerns(erratum.kinds, kind); });
    return errata;
}

SearchTerms searchTermsOf(Kind kind)
{
    static const auto terms = [] {
        QMap<Kind, SearchTerms> all;
        for (const DataRow& row : readDataTable("amulet/terms.tsv")) {
            all.insert(kindsIn(row.text("amulet")).first(),
                       {itemsIn(row.text("aliases")), itemsIn(row.text("keywords"))});
        }
        return all;
    }();
    return terms.value(kind);
}

QList<SearchCue> searchCuesOf(GameVersion version)
{
    static const QList<DataRow> rows = readDataTable("amulet/cues.tsv");
    QList<SearchCue> cues;
    for (const DataRow& row : rows) {
        if (versionsIn(row.text("versions")).contains(version)) {
            SearchCue cue{row.text("sort") == u"status", itemsIn(row.text("words"))};
            for (const QString& name : itemsIn(row.text("amulets"))) {
                cue.kinds << (name == u"general" ? ordinaryKinds(version) : kindsIn(name));
            }
            cues << cue;
        }
    }
    return cues;
}

} // namespace yendor::amulet
