#include "core/read/facts/amuletmentions.h"

#include "core/amulet/board.h"
#include "core/amulet/catalogue.h"
#include "core/amulet/json.h"
#include "core/common/names.h"
#include "core/read/facts/item.h"
#include "core/read/paste/splitter.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::amulet {
namespace {

// A game names few amulets, so (*NO_JIT) saves more in compiling a pattern than it costs in matching.

/// How far to either side of a name its details can lie. The bound keeps a huge line linear.
constexpr qsizetype reach = 300;

QString anyAppearance()
{
    return yendor::keysOf<Appearance>().join(u'|');
}

/// An amulet's name, or else the start of some other free text, in which a name would prove nothing.
const QRegularExpression& namePattern()
{
    static const QRegularExpression pattern(
        QString(
            R"((*NO_JIT)\b(?:(?<imitation>cheap plastic imitations? of the Amulet of Yendor))"
            R"(|(?<yendor>Amulets? of Yendor))"
            R"(|(?<eye>Eye of the Aethiopica(?: \[[^\]]{0,40}\])?))"
            R"(|(?<type>%1))"
            R"(|(?:(?<appearance>%2) (?:(?:iron|metal|copper|silver|gold|platinum|mithril|plastic|glass|wooden|bone) )?)?amulets?)"
            R"(|(?<free>called|named|labell?ed|You read|do you wish))\b\]?)")
            .arg(keysOf(ordinaryKinds()).join(u'|').replace("amulet", "amulets?"), anyAppearance()),
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// The words that lead up to a name: `e - a cursed greased `. A variant may add others, such as a material.
QRegularExpressionMatch matchLead(const QString& before)
{
    static const QRegularExpression lead(
        R"((?:(?<![A-Za-z])(?<letter>[a-zA-Z#])(?: [-+#"]|\)) (?:" )?)?)"
        R"((?:\b(?<article>[Aa]n?|[Tt]he|[Yy]our|this|\d+) )?)"
        R"((?:\b(?<buc>cursed|uncursed|blessed) )?)"
        R"((?:(?:[+-]\d+|\b(?:greased|very|thoroughly|rusty|corroded|burnt|rotted|melted|rustproof|corrodeproof|fireproof|fixed)"
        R"(|partly|eaten|magical|unpaid)) )*)"
        R"((?(letter)(?&others)|(?(article)(?&others)|(?(buc)(?&others))))$)"
        R"((?(DEFINE)(?<others>(?:(?!(?:an?|the|your|this|its|his|her|of|and|or|for|per|as|on|in|with|is|to|from|over)"
        R"(|onto|here|(?:un)?cursed|blessed) )[a-z][a-z-]+ ){0,3})))");
    return lead.match(before);
}

/// Where the label or name that starts `after` ends: with its sentence, or where the game's own words go on.
qsizetype endOfName(const QString& after)
{
    static const QRegularExpression sentenceEnd(
        R"((*NO_JIT) ?--More--|\?(?= \[y)|[.!]? ?>>(?= |$)|\."|[.!](?= ?--More--|$| "| [a-zA-Z$#] - | [A-Z][a-z']*[ ,.!]))");
    const QString sentence = after.left(after.indexOf(sentenceEnd));
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const QStringView lead = QStringView(sentence).first(at);
        const bool isInNote = lead.endsWith(u"(for sale") || lead.endsWith(u"(unpaid");
        if (QStringView(u" ,").contains(sentence[at]) && !isInNote && read::factAfterName(sentence.sliced(at))) {
            return at;
        }
    }
    return sentence.size();
}

void takeDiscovery(QString& tail, Mention& mention)
{
    static const QRegularExpression bracket(
        QString(R"( \((?:(%1)(?: amulet)?|Amulet of Yendor)\)$)").arg(anyAppearance()));
    if (const auto match = bracket.match(tail); match.hasMatch()) {
        if (mention.looksLikeYendor) {
            mention.identity = Kind::Yendor;
        }
        mention.isDiscovery = true;
        mention.appearance = fromKey<Appearance>(match.captured(1));
        mention.looksLikeYendor = !mention.appearance;
        tail.truncate(match.capturedStart());
    }
}

/// Reads what follows a name, and returns how much of `after` belongs to it.
qsizetype readTail(const QString& after, bool inMenu, bool mayBeDiscovery, Mention& mention)
{
    static const QRegularExpression bracketsOnly(R"((*NO_JIT)^(?: \([^()]*\)| \{[^{}]*\})*)");
    static const QRegularExpression freeText(
        R"((*NO_JIT)^(?:(?: of| and| versus|,) [A-Za-z ,-]+?)?(?: called (.+?))?(?: named (.+))?$)");
    static const QRegularExpression opening(
        R"((*NO_JIT)^(?:(?: of| and| versus|,) [A-Za-z ,-]+?)??(?= (called|named) | \(|$))");

    const auto start = opening.match(after);
    const qsizetype length =
        start.hasCaptured(1)
            ? (inMenu ? after.size() : endOfName(after))
            : bracketsOnly.match(after.mid(start.capturedLength())).capturedLength() + start.capturedLength();
    const read::ItemNotes notes = read::notesEnding(QStringView(after).left(length));
    QString tail = notes.name.toString();
    mention.worn = notes.worn;
    mention.quote = notes.price ? std::optional(Quote{Quote::Side::Buy, *notes.price}) : std::nullopt;
    if (mayBeDiscovery) {
        takeDiscovery(tail, mention);
    }
    const auto texts = freeText.match(tail.normalized(QString::NormalizationForm_C));
    mention.called = texts.captured(1).left(Board::longestText);
    mention.named = texts.captured(2).left(Board::longestText);
    return length;
}

/// Source: shk.c, addtobill(), price_quote(), sellobj() and dopayobj().
std::optional<Quote> quoteAround(const read::Fact& before, const read::Fact& after)
{
    const auto side = before.value == u"offered" || before.value == u"sold" ? Quote::Side::Sell : Quote::Side::Buy;
    if (before.value == u"offered" || before.value == u"asked") {
        return Quote{side, before.number()};
    }
    return after.value == u"price" ? std::optional(Quote{side, after.number()}) : std::nullopt;
}

Mention mentionNamed(const QRegularExpressionMatch& name)
{
    Mention mention{
        .appearance = fromKey<Appearance>(name.captured("appearance")),
        .looksLikeYendor = name.hasCaptured("yendor"),
        .identity = fromKey<Kind>(name.captured("type").replace("amulets", "amulet", Qt::CaseInsensitive)),
        .isArtifact = name.hasCaptured("eye"),
    };
    if (name.hasCaptured("imitation")) {
        mention.identity = Kind::Imitation;
    } else if (mention.isArtifact) {
        mention.identity = Kind::Esp;
    }
    return mention;
}

/// What a label or a name does to the type that stands before it.
void settleIdentity(Mention& mention)
{
    // An identified item shows no label, so this is FIQHack's unknown amulet with a known extra property.
    // Source: FIQHack objnam.c, xname2() and display_oprops().
    if (!mention.called.isEmpty() && !mention.isDiscovery && !mention.isArtifact && mention.identity
        && isOrdinary(*mention.identity)) {
        mention.identity.reset();
    }
    // The game lets no other amulet of ESP take this name. Source: artifact.c, restrict_name().
    if (mention.identity == Kind::Esp && mention.named.compare(keyOf(Kind::Eye), Qt::CaseInsensitive) == 0) {
        mention.isArtifact = true;
    }
}

/// Every sentence of a game comes through here, and few name an amulet.
bool mayNameAmulet(QStringView text)
{
    return holds(text, u"mulet") || holds(text, u"MULET") || holds(text, u"ethiopica");
}

/// A sentence, or a line of a window.
struct Passage {
    QString text{};
    qsizetype firstLine = 0;
    qsizetype lastLine = 0;
};

/// Reads passages in order, keeping track of what the earlier ones say of how to take the later.
class MentionReader
{
public:
    void read(const Passage& passage)
    {
        const QString& text = passage.text;

        for (auto name = namePattern().match(text); name.hasMatch();) {
            qsizetype followed = name.capturedEnd();
            followed += name.hasCaptured("free") ? endOfName(text.mid(followed, reach)) : readName(passage, name);
            name = namePattern().match(text, followed, QRegularExpression::NormalMatch,
                                       QRegularExpression::DontCheckSubjectStringMatchOption);
        }
        if (text.endsWith(u"Amulets")) {
            m_menuLine = passage.lastLine + 1;
        }
    }

    [[nodiscard]] QList<Mention> mentions() const { return m_mentions; }

private:
    /// Returns how much of the text after the name was a part of it.
    qsizetype readName(const Passage& passage, const QRegularExpressionMatch& name)
    {
        const qsizetype leadStart = std::max<qsizetype>(0, name.capturedStart() - reach / 2);
        const QString leadText = passage.text.mid(leadStart, name.capturedStart() - leadStart);
        const QString after = passage.text.mid(name.capturedEnd(), reach);
        const auto lead = matchLead(leadText);
        const read::Fact before = read::factBeforeName(leadText.left(lead.capturedStart())).value_or(read::Fact{});
        const QString article = lead.captured("article").toLower();

        Mention mention = mentionNamed(name);
        mention.firstLine = passage.firstLine;
        mention.lastLine = passage.lastLine;
        mention.letter = lead.hasCaptured("letter") ? lead.captured("letter").front() : QChar();
        const bool listed = !mention.letter.isNull();
        const bool inMenu = listed && passage.firstLine == m_menuLine;
        const qsizetype length = readTail(after, inMenu, !listed && article.isEmpty(), mention);
        settleIdentity(mention);
        const QString rest = after.mid(length);
        const read::Fact next = read::factAfterName(rest).value_or(read::Fact{});
        if (inMenu) {
            m_menuLine = passage.lastLine + 1;
        }
        mention.isEntry = listed && !rest.startsWith(u'.');
        mention.worn = mention.worn || (listed && rest.startsWith(u" (b")); // a side panel cuts long lines
        mention.underfoot = before.value == u"underfoot";
        if (!mention.quote) {
            mention.quote = quoteAround(before, next);
        }

        // A bare "amulet" is an item's name only where an item is meant: one that the hero has never seen.
        const bool unseen =
            !mention.appearance && !mention.identity && !mention.looksLikeYendor && mention.called.isEmpty();
        const bool indefinite = (article == u"a" || article == u"an") && before.value != u"any";
        const bool isItem = !unseen || listed || indefinite || mention.quote || !mention.named.isEmpty();
        const Buc atAltar = fromKey<Buc>(before.value).value_or(fromKey<Buc>(next.value).value_or(Buc::Unknown));
        mention.buc = fromKey<Buc>(lead.captured("buc")).value_or(atAltar);
        if (isItem && before.value != u"quest") {
            m_mentions << mention;
        }
        // What follows "Call an oval amulet:" is the player's typing.
        return before.value == u"naming" ? after.size() : length;
    }

    QList<Mention> m_mentions;
    /// The line on which the next entry of a menu's "Amulets" section would stand.
    qsizetype m_menuLine = -1;
};

} // namespace

QList<Mention> mentionsIn(const read::Fact& fact)
{
    MentionReader reader;
    if (mayNameAmulet(fact.captures.capturedView()) && fact.captures.hasCaptured(u"item")) {
        reader.read({fact.captures.captured()});
    }
    return reader.mentions();
}

QList<Mention> mentionsOn(const read::Frame& frame, const read::PackList& pack)
{
    QList<Passage> passages;
    for (const read::Sentence& sentence : frame.sentences) {
        if (mayNameAmulet(sentence.text)) {
            passages << Passage{sentence.text, sentence.firstLine, sentence.lastLine};
        }
    }
    for (const read::ScreenLine& piece : frame.pieces) {
        if (mayNameAmulet(piece.text)) {
            passages << Passage{piece.text, piece.number, piece.number};
        }
    }
    if (!frame.allNew) {
        std::ranges::stable_sort(passages, {}, &Passage::firstLine);
    }
    MentionReader reader;
    for (const Passage& passage : std::as_const(passages)) {
        reader.read(passage);
    }
    QList<Mention> mentions = reader.mentions();
    mentions.removeIf([&pack](const Mention& mention) { return mention.isEntry && pack.hasOtherMenu; });
    return mentions;
}

QList<Mention> readMentions(const QStringList& lines)
{
    QList<Mention> mentions;
    for (const read::Frame& frame : read::splitScreens(lines)) {
        mentions += mentionsOn(frame, packListOn(frame));
    }
    return mentions;
}

GameVersions versionsFitting(const QList<Mention>& mentions)
{
    GameVersions versions;
    for (const GameVersion version : valuesOf<GameVersion>()) {
        versions.set(version, std::ranges::all_of(mentions, [version](const Mention& mention) {
                         return (!mention.appearance || exists(*mention.appearance, version))
                                && (!mention.identity || exists(*mention.identity, version));
                     }));
    }
    return versions;
}

} // namespace yendor::amulet
