#include "core/words/amulet/article.h"

#include "core/amulet/climb.h"
#include "core/amulet/entries.h"
#include "core/amulet/json.h"
#include "core/read/facts/amuletlookup.h"
#include "core/words/format.h"
#include "core/words/piety/words.h"

namespace yendor::amulet::words {
namespace {

using Section = Article::Section;

QString shareText(const Facts& facts)
{
    return facts.share > 0 ? format::percent(facts.share / 1000.0) : Text::tr("none");
}

Section figuresSection(Kind kind, Ruleset ruleset)
{
    const Facts facts = factsOf(kind, ruleset);
    const QString curse = Text::tr("When made: %1.").arg(curseText(facts.curse));
    const QString size = Text::tr("Base cost %1, weight %2, %3.")
                             .arg(format::number(facts.cost), format::number(facts.weight), facts.material);
    const QString share = facts.share > 0 ? Text::tr("It is %1 of random amulets.").arg(shareText(facts))
                                          : Text::tr("It is never a random find.");
    return {Text::tr("Figures"), {size + u' ' + share, curse}};
}

QList<Article::Figure> chiefFigures(const Facts& facts)
{
    QList<Article::Figure> figures;
    if (facts.share > 0) {
        figures << Article::Figure{shareText(facts), Text::tr("of amulets")}
                << Article::Figure{format::percent(facts.curse.cursed), Text::tr("are cursed")};
    }
    return figures << Article::Figure{format::number(facts.cost), Text::tr("base cost")}
                   << Article::Figure{format::number(facts.weight), Text::tr("weight")};
}

Section opened(Section section)
{
    section.setting = Section::Setting::Open;
    return section;
}

Section messagesSection(std::optional<Kind> kind, GameVersion version)
{
    Section section{Text::tr("Messages")};
    for (const Message& message : messagesOf(kind, version)) {
        section.points << Text::tr("\"%1\" %2").arg(message.text, message.gist);
    }
    return section;
}

Section countdownSection(GameVersion version)
{
    Section section{Text::tr("Time by Constitution"), {}, {{Text::tr("Constitution")}, {Text::tr("Counter")}}};
    for (const int constitution : {3, 6, 8, 10, 12, 14, 16, 18, 20, 25}) {
        section.table[0] << format::number(constitution);
        section.table[1] << format::number(strangulationCounter(version, constitution));
    }
    return section;
}

Section forceSection(Ruleset ruleset)
{
    Section section{Text::tr("The mysterious force: one attempt at the stairs"),
                    {},
                    {{Text::tr("Alignment"), Text::tr("Up"), Text::tr("Stay"), Text::tr("Down 1"), Text::tr("Down 2"),
                      Text::tr("Down 3")}}};
    for (const Alignment alignment : valuesOf<Alignment>()) {
        const ForceOdds odds = forceOdds(ruleset, alignment);
        QStringList row{format::capitalised(keyOf(alignment)), format::percent(odds.up, 2)};
        for (const double chance : odds.setback) {
            row << format::percent(chance, 2);
        }
        section.table << row;
    }
    return section;
}

QList<QStringList> versionsTable(Kind kind, Rules rules)
{
    QList<QStringList> table{{Text::tr("Version")}, {Text::tr("Cost")}, {Text::tr("Share")}};
    for (const GameVersion version : valuesOf<GameVersion>()) {
        const Facts facts = factsOf(kind, {version, rules});
        const bool present = exists(kind, version);
        table[0] << shortVersionName(version);
        table[1] << (present ? format::number(facts.cost) : "-");
        table[2] << (present ? shareText(facts) : "-");
    }
    return table;
}

Section errataSection(std::optional<Kind> kind)
{
    Section section{Text::tr("Where the spoiler is wrong")};
    for (const Erratum& erratum : errataOn(kind)) {
        section.points << Text::tr("%1 (%2). Spoiler: %3 Game: %4")
                              .arg(erratum.subject, erratum.grade, erratum.published, erratum.game);
    }
    return section;
}

/// What the version itself changed, or else what the others did.
QStringList changesTo(std::optional<Kind> kind, GameVersion version, bool own)
{
    QStringList points;
    for (const Change& change : allChanges()) {
        if (change.kind == kind && (change.version == version) == own) {
            points << (own ? change.note.text : Text::tr("%1: %2").arg(versionName(change.version), change.note.text));
        }
    }
    return points;
}

Section noveltySection(std::optional<Kind> kind, GameVersion version)
{
    const bool isNew = kind && noveltyOf(*kind, version) == Novelty::New;
    return isNew ? Section()
                 : Section{Text::tr("Changed in %1").arg(versionName(version)), changesTo(kind, version, true)};
}

/// Strangulation has its ways out instead, and the amulet of change never stays on.
Section cursedSection(std::optional<Kind> kind, GameVersion version)
{
    Section section{Text::tr("Getting a cursed one off")};
    if (kind != Kind::Strangulation && kind != Kind::Change) {
        section.points = notesOn(std::nullopt, version, Topic::Cursed);
        section.points << (kind ? notesOn(kind, version, Topic::Cursed) : QStringList());
    }
    return section;
}

QList<Section> sectionsOn(std::optional<Kind> kind, Ruleset ruleset)
{
    const GameVersion version = ruleset.version;
    const auto notes = [&](const QString& heading, Topic topic) {
        return Section{heading, notesOn(kind, version, topic)};
    };
    const bool shuffled = !kind || isOrdinary(*kind);

    Section recognising =
        notes(shuffled || kind == Kind::Eye ? Text::tr("Identifying") : Text::tr("Real or fake?"), Topic::Recognising);
    if (shuffled) {
        recognising.points << Text::tr("Possible appearances: %1.").arg(format::list(keysOf(appearancesOf(version))));
    }
    Section eaten = notes(Text::tr("Eaten"), Topic::Eaten);
    eaten.setting = Section::Setting::Eaten;
    const Section carried = notes(Text::tr("Carried"), Topic::Carried);
    Section found = notes(Text::tr("Where it is found"), Topic::Found);
    Section versions{Text::tr("In other versions"), changesTo(kind, version, false)};
    if (kind && shuffled) {
        eaten.points << notesOn(std::nullopt, version, Topic::Eaten).first();
        found.points << notesOn(std::nullopt, version, Topic::Found).first();
    }
    if (kind) {
        versions.table = versionsTable(*kind, ruleset.rules);
    }

    QList<Section> sections{
        notes(Text::tr("Ways out"), Topic::Escape),
        kind == Kind::Strangulation && version == GameVersion::FiqHack ? countdownSection(version) : Section(),
        kind == Kind::Strangulation ? messagesSection(kind, version) : Section(), // they tell the actions left
        opened(notes(Text::tr("Is it worth wearing?"), Topic::Worth)),
        opened(noveltySection(kind, version)),
        kind ? figuresSection(*kind, ruleset) : Section(),
        opened(notes(Text::tr("Worn"), Topic::Worn)),
        notes(Text::tr("Removed"), Topic::Removed),
        cursedSection(kind, version),
        eaten,
        shuffled ? carried : opened(carried),
        kind == Kind::Yendor && hasForce(version) ? forceSection(ruleset) : Section(),
        kind == Kind::Strangulation ? Section() : messagesSection(kind, version),
        recognising,
        notes(Text::tr("Monsters"), Topic::Monsters),
        found,
        versions,
        ruleset.hasSpoiler() ? errataSection(kind) : Section(),
    };
    sections.removeIf([](const Section& section) { return section.points.isEmpty() && section.table.isEmpty(); });
    return sections;
}

QList<Article::Pointer> pointersFrom(std::optional<Kind> kind, GameVersion version)
{
    const QString argument = kind ? keyOf(*kind) : QString();
    QList<Article::Pointer> pointers;
    if (kind == Kind::Strangulation) {
        pointers << Article::Pointer{Text::tr("Can I pray?"), piety::words::plannerLink(piety::Goal::Prayer)};
    }
    if (!kind || isOrdinary(*kind)) {
        pointers << Article::Pointer{kind ? Text::tr("Do I have one?") : Text::tr("Identify mine"),
                                     {pages::identify, argument}};
    }
    if (kind == Kind::Yendor) {
        pointers << Article::Pointer{Text::tr("The climb"), {pages::climb}}
                 << Article::Pointer{Text::tr("The imitation"), entryLink(Kind::Imitation)};
    } else if (kind == Kind::Imitation) {
        pointers << Article::Pointer{Text::tr("The real one"), entryLink(Kind::Yendor)};
    }
    if (!kind || noveltyOf(*kind, version) != Novelty::Same) {
        const GameVersion changed = predecessorOf(version) ? version : GameVersion::NetHack500;
        pointers << Article::Pointer{changesTitle(changed), changesLink(changed)};
    }
    return pointers;
}

QStringList articleWorking(std::optional<Kind> kind, Ruleset ruleset)
{
    QStringList lines;
    if (kind && isOrdinary(*kind)) {
        const Facts facts = factsOf(*kind, ruleset);
        lines << Text::tr("Share: %1 / 1,000 = %2.").arg(format::number(facts.share), shareText(facts));
        if (isUsuallyCursed(*kind) && !ruleset.followsSpoiler()) {
            lines << Text::tr("Cursed: 90% outright + 10% × 5% on the usual roll = %1. Uncursed: 10% × 90%. Blessed: "
                              "10% × 5%.")
                         .arg(format::percent(facts.curse.cursed));
        }
    }
    if (kind == Kind::Yendor && hasForce(ruleset.version)) {
        lines << Text::tr("The force's table is worked out under \"The climb\".");
    }
    lines << Text::tr(
        "The rules were read in each game's source. The messages of 5.0.0 and FIQHack have not been checked in play.");
    lines << sourceLine(ruleset, Text::tr("the object table and mkobj.c, mksobj"));
    for (const Note& note : notesOn(kind, ruleset.version)) {
        if (!note.source.isEmpty() && note.topic != Topic::GameVersions) {
            lines << Text::tr("\"%1 ...\": %2").arg(note.text.section(u' ', 0, 6), note.source);
        }
    }
    return lines;
}

} // namespace

Article articleOn(std::optional<Kind> kind, Ruleset ruleset)
{
    Article article{
        .title = Text::tr("Amulets in general"),
        .lead = notesOn(kind, ruleset.version, Topic::Summary),
        .sections = sectionsOn(kind, ruleset),
        .seeAlso = pointersFrom(kind, ruleset.version),
        .working = articleWorking(kind, ruleset),
    };
    if (kind) {
        const Facts facts = factsOf(*kind, ruleset);
        article.title = format::capitalised(keyOf(*kind));
        article.danger = dangerName(facts.danger);
        article.tone = toneOf(facts.danger);
        article.figures = chiefFigures(facts);
        if (const QStringList steps = notesOn(kind, ruleset.version, Topic::Reminder); !steps.isEmpty()) {
            article.alarm = {Tone::Danger, Text::tr("Wearing it now?"), steps};
        }
        if (noveltyOf(*kind, ruleset.version) == Novelty::New) {
            article.lead << Text::tr("New in %1.").arg(versionName(ruleset.version));
        }
    }
    return article;
}

Article articleOn(Kind kind, Ruleset ruleset, const QString& message)
{
    Article article = articleOn(kind, ruleset);
    const QList<Message> messages = messagesOf(kind, ruleset.version);
    if (const auto seen = std::ranges::find(messages, message, &Message::text); seen != messages.end()) {
        const bool urgent = kind == Kind::Strangulation && seen->meaning != seen->gist;
        article.alarm = {urgent ? Tone::Danger : Tone::Neutral, Text::tr("\"%1\"").arg(seen->text), {seen->meaning}};
    }
    return article;
}

QString changesTitle(GameVersion version)
{
    return Text::tr("What changed in %1").arg(versionName(version));
}

Link changesLink(GameVersion version)
{
    return {pages::encyclopedia, keyOf(version)};
}

Article articleOnChanges(GameVersion version)
{
    const auto before = predecessorOf(version);
    Article article{
        .title = changesTitle(version),
        .lead = {before ? Text::tr("How its amulets differ from those of %1.").arg(versionName(*before))
                        : Text::tr("It is the oldest version that is covered.")},
    };
    for (const auto& [kind, changed, note] : allChanges()) {
        if (changed != version) {
            continue;
        }
        const QString heading = kind ? listName(*kind) : Text::tr("Amulets in general");
        if (article.sections.isEmpty() || article.sections.last().heading != heading) {
            article.sections << opened({heading});
        }
        article.sections.last().points << note.text;
        if (!note.source.isEmpty()) {
            article.working << Text::tr("%1: %2").arg(heading, note.source);
        }
    }
    for (const GameVersion other : valuesOf<GameVersion>()) {
        if (other != version && predecessorOf(other)) {
            article.seeAlso << Article::Pointer{versionName(other), changesLink(other)};
        }
    }
    return article;
}

QString absenceText(Kind kind, GameVersion version)
{
    QList<GameVersion> having;
    std::ranges::copy_if(valuesOf<GameVersion>(), std::back_inserter(having),
                         [kind](GameVersion other) { return exists(kind, other); });
    return Text::tr("%1 has no %2. It is in %3.").arg(versionName(version), keyOf(kind), versionNames(having));
}

QString elsewhereText(const QString& text, GameVersion version)
{
    if (const auto kind = absentAmuletIn(text, version)) {
        return absenceText(*kind, version);
    }
    QList<GameVersion> others;
    if (lookUpAmulets(text, version).isEmpty()) {
        std::ranges::copy_if(valuesOf<GameVersion>(), std::back_inserter(others),
                             [&](GameVersion other) { return !lookUpAmulets(text, other).isEmpty(); });
    }
    return others.isEmpty() ? QString()
                            : Text::tr("No amulet of %1 matches, but one does in %2.")
                                  .arg(versionName(version), versionNames(others));
}

} // namespace yendor::amulet::words
