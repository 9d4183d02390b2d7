#include "core/read/facts/amuletmessages.h"

#include "core/common/memo.h"

#include <QRegularExpression>

#include <array>

namespace yendor::amulet {
namespace {

struct Wording {
    Cue::Type type;
    /// Of a whole sentence.
    const char* pattern;
    bool namesAmulet = false;
};

/// The first that fits counts.
constexpr auto wordings = std::to_array<Wording>({
    {Cue::Type::Chosen, R"(<What do you want to (?:wear|put on|equip)\? \[[^\]]*\]: ([a-zA-Z])>)"},
    {Cue::Type::Chosen, R"(What do you want to (?:wear|put on)\? \[(?:[^\]]*\] ([a-zA-Z])|([a-zA-Z]) or \?\*\]))"},
    {Cue::Type::PutOn, R"([a-zA-Z#] - .* \(being worn\).*|You are now wearing .*)", true},
    {Cue::Type::TakenOff, "You were wearing .*", true},
    {Cue::Type::PickedUp, "[a-zA-Z#] - .*", true},
    {Cue::Type::PartedWith, "You (?:drop|put|sold) .*|.* (?:stole|steals) .*|.* (?:hits|lands on) the altar.", true},
    {Cue::Type::PetBalked, ".* reluctantly (?:over|onto) .*", true},
    {Cue::Type::MonsterPutOn, ".* puts on .*", true},
    {Cue::Type::ProvedCursed, R"(That feels deathly cold\.)"},
    {Cue::Type::WillNotComeOff, R"(It (?:is|seems to be) cursed\.)"},
    {Cue::Type::Constricts, "It constricts your throat!"},
    {Cue::Type::Choking,
     R"(You find it hard to breathe\.|You(?:'re| are) (?:gasping for air|turning [a-z -]+)\.)"
     R"(|You can no longer breathe\.|Your [a-z ]+ is becoming constricted\.)"
     R"(|Your [a-z ]+ is having trouble reaching your brain\.|The pressure on your [a-z ]+ increases\.)"
     R"(|Your consciousness is fading\.|Your .*amulet.* (?:still constricts|begins constricting) your [a-z ]+!)"},
    {Cue::Type::Relief, R"(You can breathe (?:more easily!|again\.)|Your [a-z ]+ is no longer constricted!)"
                        R"(|You are no longer being strangled\.)"},
    {Cue::Type::Vanishes, "Your amulet vanishes!"},
    {Cue::Type::Death, R"(You suffocate\.)"},
    {Cue::Type::Drowning, "You can ?not breathe here!"},
    {Cue::Type::OutOfBreath, R"(You are (?:starting to run|running|almost) out of breath\.)"},
    {Cue::Type::Sinking, R"(You try to crawl out of the water\.)"},
    {Cue::Type::Breathing, R"(But you aren't drowning\.)"},
    {Cue::Type::GenderFlips, R"(You are suddenly very (?:feminine|masculine)!|You don't feel like yourself\.)"},
    {Cue::Type::Crumbles, "The amulet disintegrates!"},
    {Cue::Type::Flight, R"(You are now in flight\.)"},
    {Cue::Type::Eaten,
     R"(Magic spreads through your body as you digest the amulet\.|You feel (?:drowsy|wide awake)\.)"},
    {Cue::Type::Nap, R"(You fall asleep\.)"},
    {Cue::Type::Yawn, R"(You yawn\.)"},
    {Cue::Type::RayHit, "The (?:magic missile|bolt of (?:fire|cold|lightning)|(?:sleep|death) ray|cone of cold"
                        "|finger of death|blast of [a-z ]+) hits you!"},
    {Cue::Type::Reflected, ".* (?:reflects from|is reflected by|is disrupted by) your (?:medallion|amulet)[.!]"},
    {Cue::Type::ReflectedOtherwise,
     R"(.* (?:reflects from|is reflected by|is disrupted by) .*|For some reason,? you are not affected\.)"},
    {Cue::Type::LifeSaved, "Your medallion (?:begins to glow|feels warm)!"},
    {Cue::Type::PoisonResisted, R"(The poison doesn't seem to affect you\.|You seem unaffected by the poison\.)"
                                R"(|.* was poisoned, but doesn't affect you\.)"},
    {Cue::Type::PolymorphBlocked,
     R"(You feel momentarily different\.|You step onto a polymorph trap, but nothing changes\.)"},
});

QStringList sentencesOf(QString message)
{
    static const QRegularExpression engraving(R"(You (?:read|feel the words): ".*)");
    static const QRegularExpression gap(R"((?<=[.!>]) (?=[A-Z<\[]|[a-z#$] - ))");
    static const QRegularExpression openName(R"(.{0,300}? (?:named|called|labell?ed) .*(?<!\)\.)$)");

    QStringList sentences = message.remove(engraving).trimmed().split(gap, Qt::SkipEmptyParts);
    // A name can hold any sentence, so after one only a curse is believed.
    if (const qsizetype named = sentences.indexOf(openName); named >= 0) {
        const bool cursed = sentences.mid(named + 1).contains(u"That feels deathly cold.");
        sentences.resize(named + 1);
        if (cursed) {
            sentences << "That feels deathly cold.";
        }
    }
    return sentences;
}

Cue cueOf(const QString& sentence)
{
    static const QList<QRegularExpression> patterns = [] {
        QList<QRegularExpression> compiled;
        for (const Wording& wording : wordings) {
            compiled << QRegularExpression(QRegularExpression::anchoredPattern(QString::fromLatin1(wording.pattern)));
        }
        return compiled;
    }();
    // Most sentences fit none, and one pattern tells so sooner than thirty.
    static const QRegularExpression any = [] {
        QStringList all;
        for (const Wording& wording : wordings) {
            all << QString::fromLatin1(wording.pattern);
        }
        return QRegularExpression(QRegularExpression::anchoredPattern(all.join(u'|')));
    }();
    constexpr qsizetype longestSentence = 600;

    Cue cue{.sentence = sentence};
    if (sentence.size() > longestSentence || !sentence.contains(any)) {
        return cue;
    }
    const QList<Mention> items = readMentions({sentence});
    for (std::size_t index = 0; index < wordings.size(); ++index) {
        const Wording& wording = wordings.at(index);
        if (wording.namesAmulet && items.isEmpty()) {
            continue;
        }
        if (const auto match = patterns[static_cast<qsizetype>(index)].match(sentence); match.hasMatch()) {
            cue.type = wording.type;
            if (wording.namesAmulet) {
                cue.item = items.last();
            } else if (cue.type == Cue::Type::Chosen) {
                cue.item = Mention{.letter = match.captured(match.lastCapturedIndex()).front()};
            }
            break;
        }
    }
    return cue;
}

QList<Cue> cuesOfMessage(const QString& message)
{
    QList<Cue> cues;
    for (const QString& sentence : sentencesOf(message)) {
        if (sentence != u"Oops!") {
            cues << cueOf(sentence);
        }
    }
    return cues;
}

} // namespace

QList<Cue> cuesIn(const QStringList& messages)
{
    QList<Cue> cues;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        for (const Cue& cue : remembered(messages[index], [](const QString& given) { return cuesOfMessage(given); })) {
            cues.emplaceBack(cue).message = index;
        }
    }
    return cues;
}

} // namespace yendor::amulet
