#include "core/read/frame/statusline.h"

#include "core/common/limits.h"
#include "core/common/memo.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

const QRegularExpression& titleLine()
{
    static const QRegularExpression title(
        R"(^\[?([^"]{1,40}) the (?:(Lawful|Neutral|Chaotic) )?([^:\]]{1,40}?) ?\]? ?St:\d.*?(Lawful|Neutral|Chaotic|$))");
    return title;
}

const QRegularExpression& classicLine()
{
    static const QRegularExpression classic(R"(^([A-Z][\w: ]{1,20}?) \S:\d++ HP:-?\d++\(\d++\) Pw:)");
    return classic;
}

void take(std::optional<int>& value, QStringView digits, int least = 0, int most = limits::amount)
{
    bool isNumber = false;
    if (const qint64 number = digits.toLongLong(&isNumber); isNumber && number <= most) {
        value = static_cast<int>(std::max<qint64>(least, number));
    }
}

void takeField(QStringView label, QStringView first, QStringView second, StatusLine& status)
{
    if (label == u"HP" || label == u"Health") {
        take(status.hp, first);
        take(status.maxHp, second, 1);
    } else if (label == u"Pw" || label == u"Energy") {
        take(status.energy, first);
        take(status.maxEnergy, second);
    } else if (label == u"Xp" || label == u"Exp" || label == u"Experience level") {
        take(status.level, first, limits::leastLevel, limits::mostLevel);
    } else if (label == u"T" || label == u"Moves") {
        take(status.turn, first, 1);
    } else if (label == u"$" || label == u"Gold") {
        take(status.gold, first);
    } else if (label == u"AC") {
        take(status.armourClass, first, -limits::amount);
    }
    for (const auto& [name, member] : {std::pair{u"Intelligence", &StatusLine::intelligence},
                                       {u"Wisdom", &StatusLine::wisdom},
                                       {u"Charisma", &StatusLine::charisma}}) {
        if (label.size() > 1 && QStringView(name).startsWith(label)) {
            take(status.*member, first, limits::leastAttribute, limits::mostAttribute);
        }
    }
}

void takeFields(const QString& text, StatusLine& status)
{
    static const QRegularExpression field(R"((?:\b([A-Z]\w{0,2}):|(\$):?)\[? ?(-?\d{1,10})(?:( ?/ ?|\()(\d{1,10}))?)");
    for (const auto& match : field.globalMatch(text)) {
        const QStringView label = match.capturedView(match.hasCaptured(1) ? 1 : 2);
        takeField(label, match.capturedView(3), match.capturedView(5), status);
        if (label == u"Xp" || label == u"Exp" || label == u"HD") {
            status.levelLabel = label.toString() + (match.capturedView(4) == u"/" ? "/" : "");
        }
    }
}

QStringList wordsAfterEnergy(const QString& text)
{
    static const QRegularExpression word(R"((?:^| )([A-Za-z]{2,}+)!*+(?= |$))");
    QStringList words;
    for (const auto& match : word.globalMatch(text, std::max<qsizetype>(0, text.indexOf(u"Pw:")))) {
        words << match.captured(1);
    }
    return words;
}

/// The classic style may give the status words a line of their own.
bool isLineOfWords(const QString& text)
{
    static const QRegularExpression words(
        R"(^(?:(?:Satiated|Hungry|Weak|Faint\w+|Conf|FoodPois|\w*Ill|Blind|Greasy|Lame|Stun|Hallu|Breath|Slime|Petrify|)"
        R"(Zombie!*|Held|Burdened|Stressed|Strained|Over\w+|Cancelled|Slow|-?Lev|-?Fly|Dig|Ranged|cWielded|Unarmed|NonWeap|)"
        R"(Lava|Pit|Web|Beartrap|Infloor|Strngl|Stone|Deaf|Ride)(?: |$))++$)");
    return text.contains(words);
}

/// On three lines, the alignment stands where the place would, and the place opens a line of its own.
bool readThirdLine(const QString& text, StatusLine& status)
{
    static const QRegularExpression third(
        R"(^(Dlvl:\d++|Tutorial:\d++|Home \d++|Fort Ludios|Astral Plane|End Game|Earth|Air|Fire|Water)(?: T:\d++)?(?: [\w.]++)*+$)");
    const auto match = status.complete && status.place.isEmpty() ? third.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return false;
    }
    status.place = match.captured(1);
    takeFields(text, status);
    status.words += wordsAfterEnergy(text.sliced(match.capturedEnd(1)));
    return true;
}

/// What this line alone shows.
std::optional<StatusLine> statusOn(const QString& text)
{
    static const QRegularExpression gaugePlace(
        R"( ([A-Z][a-z]{3,}+:\d++|Fort Ludios|End Game|Astral Plane)(?: ([^:]+), ([^:,]+)$)?)");
    StatusLine status;
    if (const auto title = text.contains(u"St:") ? titleLine().match(text) : QRegularExpressionMatch();
        title.hasMatch()) {
        status.name = title.captured(1);
        status.rank = title.captured(3);
        status.alignment = fromKey<Alignment>(title.hasCaptured(2) ? title.captured(2) : title.captured(4));
    } else if (const auto classic = classicLine().match(text); classic.hasMatch()) {
        status.style = StatusLine::Style::Classic;
        if (const auto alignment = fromKey<Alignment>(classic.captured(1))) {
            status.alignment = alignment;
        } else {
            status.place = classic.captured(1);
        }
    } else if (text.startsWith(u"HP:[") || text.startsWith(u"Pw:[")) {
        status.style = StatusLine::Style::Gauges;
        const auto place = gaugePlace.match(text);
        status.place = place.hasMatch() ? place.captured(1) : status.place;
        if (place.hasCaptured(2)) {
            status.name = place.captured(2);
            status.rank = place.captured(3);
        }
    } else {
        return std::nullopt;
    }
    takeFields(text, status);
    if (text.contains(u"Pw:")) {
        status.words = wordsAfterEnergy(text);
        status.complete = true;
    }
    return status;
}

void add(const StatusLine& shown, StatusLine& status)
{
    using Line = StatusLine;
    for (const auto text : {&Line::name, &Line::rank, &Line::place, &Line::levelLabel}) {
        if (!(shown.*text).isEmpty()) {
            status.*text = shown.*text;
        }
    }
    for (const auto figure : {&Line::level, &Line::turn, &Line::hp, &Line::maxHp, &Line::energy, &Line::maxEnergy,
                              &Line::gold, &Line::armourClass, &Line::intelligence, &Line::wisdom, &Line::charisma}) {
        status.*figure = shown.*figure ? shown.*figure : status.*figure;
    }
    status.style = shown.style == Line::Style::None ? status.style : shown.style;
    status.alignment = shown.alignment ? shown.alignment : status.alignment;
    if (shown.complete) {
        status.words = shown.words;
        status.complete = true;
    }
}

} // namespace

bool StatusLine::hasWord(std::initializer_list<QStringView> any) const
{
    return std::ranges::any_of(any, [this](QStringView word) { return words.contains(word); });
}

QStringView turnIn(QStringView text)
{
    qsizetype at = text.indexOf(u'T');
    while (at >= 0 && (at == 0 || !text.sliced(at - 1).startsWith(u" T:"))) {
        at = text.indexOf(u'T', at + 1);
    }
    const QStringView rest = at < 0 ? QStringView() : text.sliced(at + 2);
    return {rest.begin(), std::ranges::find_if_not(rest, [](QChar each) { return each >= u'0' && each <= u'9'; })};
}

bool startsStatus(const QString& text)
{
    return text.contains(u':')
           && (text.startsWith(u"HP:[") || text.contains(titleLine()) || text.contains(classicLine()));
}

bool readStatusLine(const QString& text, StatusLine& status)
{
    if (status.complete && status.style == StatusLine::Style::Classic && isLineOfWords(text)) {
        status.words += wordsAfterEnergy(text);
        return true;
    }
    if (status.style == StatusLine::Style::Classic && readThirdLine(text, status)) {
        return true;
    }
    if (!text.contains(u':')) {
        return false;
    }
    // All but the turn is as a rule what it was on the last screen.
    const QStringView turn = turnIn(text);
    const QString rest = turn.isEmpty() ? text : QString(text).remove(turn.data() - text.data(), turn.size());
    const auto shown = remembered(rest, [](const QString& given) { return statusOn(given); });
    if (shown) {
        add(*shown, status);
        take(status.turn, turn, 1);
    }
    return shown.has_value();
}

bool readSummaryLine(const QString& text, StatusLine& status)
{
    static const QRegularExpression line(
        R"(^(Experience level|Intelligence|Wisdom|Charisma|Health|Energy|Gold|Moves): (-?\d{1,10})(?:\((\d{1,10})\))?$)");
    static const QRegularExpression end(R"(^You \w[\w ]* in (.+) on dungeon level \d)");
    if (const auto match = line.match(text); match.hasMatch()) {
        takeField(match.capturedView(1), match.capturedView(2), match.capturedView(3), status);
    } else if (const auto place = end.match(text); place.hasMatch() && status.place.isEmpty()) {
        status.place = place.captured(1);
    } else {
        return false;
    }
    status.style = status.style == StatusLine::Style::None ? StatusLine::Style::Summary : status.style;
    return true;
}

} // namespace yendor::read
