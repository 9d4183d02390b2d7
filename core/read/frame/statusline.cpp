#include "core/read/frame/statusline.h"

#include "core/common/datatable.h"
#include "core/common/limits.h"
#include "core/common/names.h"

#include <QHash>
#include <QRegularExpression>

namespace yendor::read {
namespace {

using Style = StatusLine::Style;
using LevelLabel = StatusLine::LevelLabel;

/// A condition, or nullopt for a kind of ground.
const QHash<QString, std::optional<Condition>>& statusWords()
{
    static const auto words = [] {
        QHash<QString, std::optional<Condition>> table;
        for (const DataRow& row : readDataTable("statuswords.tsv")) {
            for (const QString& word : row.text("words").split(u' ')) {
                table.insert(word, fromKey<Condition>(row.text("condition")));
            }
        }
        return table;
    }();
    return words;
}

/// Removes the digits, with any sign, from the start of `text`.
std::optional<qint64> takeNumber(QStringView& text)
{
    constexpr qsizetype mostDigits = 10;
    const qsizetype sign = text.startsWith(u'-') ? 1 : 0;
    qsizetype end = sign;
    qint64 number = 0;
    for (; end < text.size() && end - sign < mostDigits && text[end] >= u'0' && text[end] <= u'9'; ++end) {
        number = number * 10 + (text[end].unicode() - u'0');
    }
    if (end == sign) {
        return std::nullopt;
    }
    text = text.sliced(end);
    return sign == 0 ? number : -number;
}

/// "6", "6(52)", "6/52" or "[ 6 / 52 ]"
struct Figures {
    std::optional<qint64> first{};
    std::optional<qint64> second{};
    bool hasSlash = false;
};

Figures takeFigures(QStringView& text)
{
    const bool isGauge = text.startsWith(u'[');
    text = text.sliced(isGauge ? 1 : 0).trimmed();
    Figures figures{takeNumber(text)};
    if (const QStringView rest = text.trimmed(); rest.startsWith(u'/') || rest.startsWith(u'(')) {
        figures.hasSlash = rest.startsWith(u'/');
        text = rest.sliced(1).trimmed();
        figures.second = takeNumber(text);
    }
    text = text.mid(isGauge ? text.indexOf(u']') + 1 : std::max<qsizetype>(text.indexOf(u' '), 0));
    return figures;
}

void setFigure(std::optional<int>& figure, std::optional<qint64> shown, int least = 0, int most = limits::amount)
{
    if (shown && *shown <= most) {
        figure = static_cast<int>(std::max<qint64>(least, *shown));
    }
}

/// `name` is the short label, as the usual status line has it.
void setField(QStringView name, Figures figures, StatusLine& status)
{
    const std::u16string_view label = plainView(name);
    if (label == u"T") {
        setFigure(status.turn, figures.first, 1);
    } else if (label == u"HP") {
        setFigure(status.hp, figures.first);
        setFigure(status.maxHp, figures.second, 1);
    } else if (label == u"Pw") {
        setFigure(status.energy, figures.first);
        setFigure(status.maxEnergy, figures.second);
    } else if (label == u"Xp" || label == u"Exp") {
        setFigure(status.level, figures.first, limits::leastLevel, limits::mostLevel);
        status.levelLabel = figures.hasSlash ? LevelLabel::XpWithPoints
                            : label == u"Xp" ? LevelLabel::Xp
                                             : LevelLabel::Exp;
    } else if (label == u"HD") {
        status.levelLabel = LevelLabel::HitDice;
    } else if (label == u"$") {
        setFigure(status.gold, figures.first);
    } else if (label == u"AC") {
        setFigure(status.armourClass, figures.first, -limits::amount);
    } else if (label == u"In" || label == u"Wi" || label == u"Ch") {
        auto& attribute = label == u"In" ? status.intelligence : label == u"Wi" ? status.wisdom : status.charisma;
        setFigure(attribute, figures.first, limits::leastAttribute, limits::mostAttribute);
    } else if (label == u"Def") {
        status.isFiqHack = true;
    }
}

void setPlace(QStringView place, StatusLine& status)
{
    const qsizetype colon = place.indexOf(u':');
    const QStringView label = place.left(colon);
    QStringView number = place.sliced(std::max(colon, place.lastIndexOf(u' ')) + 1);
    status.place = label == u"Dl" ? "Dlvl:" + number.toString() : place.toString();
    status.isFiqHack = status.isFiqHack || (colon > 0 && label != u"Dl" && label != u"Dlvl" && label != u"Tutorial");
    setFigure(status.depth, takeNumber(number), -limits::amount);
}

/// tty has the conditions before 5.0.0's optional fields, and curses after them. Only a condition can be `setOff` by
/// two spaces or more.
void addWord(QStringView word, bool isSetOff, StatusLine& status)
{
    // FIQHack adds urgency with marks, and curses shows with a plus that it ran out of room.
    while (word.endsWith(u'!') || word.endsWith(u'+')) {
        word.chop(1);
    }
    const auto found = statusWords().constFind(word.toString());
    const bool isKnown = found != statusWords().cend();
    const bool isGround = isKnown && (!*found || (word == u"Lava" && !status.isFiqHack));
    const bool mayBeField = word == u"Stone" && !isSetOff && status.ground.isEmpty();
    const bool repeatsStone = mayBeField && (status.has(Condition::Stoning) || status.optionalFields > 0);
    if (!isKnown || isGround || repeatsStone) {
        status.ground = isGround ? word.toString() : status.ground;
        ++status.optionalFields;
        status.endsInStone = status.endsInStone && !repeatsStone;
    } else {
        status.optionalFields += word == u"Stone" && status.endsInStone ? 1 : 0;
        status.conditions.set(**found);
        status.endsInStone = mayBeField;
    }
}

/// Reads each `label:figures`, and hands the words between them to `other`.
template <typename Other>
void readFields(QStringView text, StatusLine& status, Other other)
{
    while (!(text = text.trimmed()).isEmpty()) {
        const QStringView word = text.left(text.indexOf(u' '));
        const qsizetype colon = word.indexOf(u':');
        constexpr qsizetype longestLabel = 3;
        if (word.startsWith(u'$') || (colon > 0 && colon <= longestLabel)) {
            text = text.sliced(std::max<qsizetype>(colon, 0) + 1);
            setField(word.first(std::max<qsizetype>(colon, 1)), takeFigures(text), status);
            text = text.startsWith(u')') ? text.sliced(1) : text;
        } else {
            other(word);
            text = text.sliced(word.size());
        }
    }
}

void readFieldsAndWords(QStringView text, StatusLine& status)
{
    readFields(text, status, [&](QStringView word) {
        addWord(word, QStringView(text.begin(), word.begin()).endsWith(u"  "), status);
    });
}

/// "Ada the Stripling", or FIQHack's "Ada the Lawful Stripling". `hitpointbar` puts it in brackets.
bool readTitle(QStringView title, StatusLine& status)
{
    constexpr qsizetype longestTitle = 80;
    title = title.trimmed();
    title = title.startsWith(u'[') ? title.sliced(1, title.size() - (title.endsWith(u']') ? 2 : 1)).trimmed() : title;
    const qsizetype the = title.lastIndexOf(u" the ");
    if (the < 1 || title.size() > longestTitle || title.contains(u'"') || title.contains(u':')) {
        return false;
    }
    QStringView rank = title.sliced(the + 5).trimmed();
    if (const qsizetype space = rank.indexOf(u' '); space > 0) {
        if (const auto alignment = fromKey<Alignment>(rank.first(space))) {
            status.alignment = alignment;
            rank = rank.sliced(space + 1);
        }
    }
    status.name = title.first(the).toString();
    status.rank = rank.toString();
    return true;
}

bool readTitleLine(QStringView line, StatusLine& status)
{
    const qsizetype strength = line.indexOf(u"St:");
    if (QStringView figure = line.mid(strength + 3);
        strength < 0 || !takeNumber(figure) || !readTitle(line.first(strength), status)) {
        return false;
    }
    readFields(line.sliced(strength), status, [&status](QStringView word) {
        status.alignment = status.alignment ? status.alignment : fromKey<Alignment>(word);
    });
    return true;
}

/// "Dlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:3 Hungry". On three lines the alignment stands where the place would.
bool readClassicLine(QStringView line, StatusLine& status)
{
    constexpr qsizetype longestPlace = 21;
    const qsizetype hp = line.indexOf(u" HP:");
    const QStringView start = line.first(std::max<qsizetype>(hp, 0)).trimmed();
    const qsizetype gold = start.lastIndexOf(u' ') + 1;
    const QStringView place = start.first(gold).trimmed();
    if (place.isEmpty() || !place.front().isUpper() || place.size() > longestPlace || place.contains(u'"')
        || start.indexOf(u':', gold) != gold + 1 || !line.sliced(hp).contains(u" Pw:")) {
        return false;
    }
    if (const auto alignment = fromKey<Alignment>(place)) {
        status.alignment = alignment;
    } else {
        setPlace(place, status);
    }
    QStringView purse = start.sliced(gold + 2); // its label is the symbol of gold, which a player may change
    setField(u"$", takeFigures(purse), status);
    readFieldsAndWords(line.sliced(hp), status);
    status.style = Style::Classic;
    status.complete = true;
    return true;
}

/// The length of the name of a level with which a text starts; else 0.
qsizetype placeLength(QStringView text)
{
    static constexpr std::array<QStringView, 7> names{u"Fort Ludios", u"Astral Plane", u"End Game", u"Earth",
                                                      u"Air",         u"Fire",         u"Water"};
    for (const QStringView name : names) {
        if (text.startsWith(name) && text.sliced(name.size()).left(1).trimmed().isEmpty()) {
            return name.size();
        }
    }
    const qsizetype number = text.startsWith(u"Home ") ? 5 : text.left(text.indexOf(u' ')).indexOf(u':') + 1;
    QStringView rest = text.sliced(number);
    return number > 2 && takeNumber(rest) ? text.size() - rest.size() : 0;
}

/// "HP:[ 6 / 52 ] Def:4 Xp:5 Dungeons:1", and then three attributes or, on two lines, "Ada, Stripling".
bool readGaugeLine(QStringView line, StatusLine& status)
{
    if (!line.startsWith(u"HP:[") && !line.startsWith(u"Pw:[")) {
        return false;
    }
    status.style = Style::Gauges;
    status.isFiqHack = true;
    if (line.startsWith(u"Pw:[")) {
        readFieldsAndWords(line, status);
        status.complete = true;
        return true;
    }
    const QChar* firstWord = nullptr;
    readFields(line, status, [&firstWord](QStringView word) { firstWord = firstWord ? firstWord : word.begin(); });
    const QStringView rest = firstWord ? QStringView(firstWord, line.end()) : QStringView();
    const qsizetype place = placeLength(rest);
    if (place > 0) {
        setPlace(rest.first(place), status);
    }
    if (const qsizetype comma = rest.lastIndexOf(u", "); place > 0 && comma > place) {
        status.name = rest.first(comma).sliced(place).trimmed().toString();
        status.rank = rest.sliced(comma + 2).toString();
    }
    return true;
}

bool readLineOfWords(QStringView line, StatusLine& status)
{
    const QList<QStringView> words = line.split(u' ', Qt::SkipEmptyParts);
    const auto isCondition = [](QStringView word) {
        return statusWords().value(word.toString().remove(u'!')).has_value();
    };
    if (words.isEmpty() || !std::ranges::all_of(words, isCondition)) {
        return false;
    }
    readFieldsAndWords(line, status);
    return true;
}

/// NetHack's has the place and the turn. That of FIQHack's classic style has only words.
bool readThirdLine(QStringView line, StatusLine& status)
{
    if (!status.complete || status.style != Style::Classic) {
        return false;
    }
    const qsizetype place = status.place.isEmpty() ? placeLength(line) : 0;
    if (place == 0) {
        return readLineOfWords(line, status);
    }
    setPlace(line.first(place), status);
    readFieldsAndWords(line.sliced(place), status);
    return true;
}

/// A line of `label: value`. Curses cuts all its labels short to make room for a long value.
bool readLabelledLine(QStringView line, StatusLine& status)
{
    static const QList<std::pair<QStringView, QStringView>> labels{
        {u"Hitpoints", u"HP"}, {u"Health", u"HP"},      {u"Power", u"Pw"},
        {u"Energy", u"Pw"},    {u"Armor-class", u"AC"}, {u"Experience level", u"Xp"},
        {u"Hit-dice", u"HD"},  {u"Hit-die", u"HD"},     {u"Gold", u"$"},
        {u"Time", u"T"},       {u"Moves", u"T"},        {u"Intelligence", u"In"},
        {u"Wisdom", u"Wi"},    {u"Charisma", u"Ch"},
    };
    constexpr qsizetype shortestLabel = 4;
    const qsizetype colon = line.indexOf(u": ");
    const QStringView label = line.first(std::max<qsizetype>(colon, 0)).trimmed();
    const auto found = std::ranges::find_if(labels, [label](const auto& each) { return each.first.startsWith(label); });
    if (label.size() < shortestLabel || found == labels.end()) {
        return false;
    }
    QStringView value = line.sliced(colon + 1).trimmed();
    const Figures figures = takeFigures(value);
    setField(found->second, figures, status);
    return figures.first.has_value();
}

} // namespace

void StatusLine::expectOptionalFields(int count)
{
    if (endsInStone && optionalFields < count) {
        conditions.remove(Condition::Stoning);
        endsInStone = false;
        ++optionalFields;
    }
}

bool startsStatus(QStringView line)
{
    StatusLine status;
    line = line.trimmed();
    return line.startsWith(u"HP:[") || readTitleLine(line, status) || readClassicLine(line, status);
}

bool readStatusLine(QStringView line, StatusLine& status)
{
    line = line.trimmed();
    return readGaugeLine(line, status) || readClassicLine(line, status) || readTitleLine(line, status)
           || readThirdLine(line, status);
}

bool readSideStatusLine(QStringView line, StatusLine& status)
{
    const qsizetype colon = line.indexOf(u": ");
    if (colon < 0) {
        return status.complete ? readLineOfWords(line, status) : readTitle(line, status);
    }
    const QStringView value = line.sliced(colon + 1).trimmed();
    if (line.startsWith(u"Loca")) {
        setPlace(value, status);
    } else if (line.startsWith(u"Alig")) {
        status.alignment = fromKey<Alignment>(value);
    } else {
        readLabelledLine(line, status);
    }
    status.style = Style::Classic;
    status.complete = status.charisma.has_value();
    return true;
}

bool readSummaryLine(QStringView line, StatusLine& status)
{
    static const QRegularExpression end(R"(^You \w[\w ]* in (.+) on dungeon level \d)");
    if (const auto place = end.match(line.toString()); place.hasMatch() && status.place.isEmpty()) {
        status.place = place.captured(1);
    } else if (!readLabelledLine(line, status)) {
        return false;
    }
    status.style = status.style == Style::None ? Style::Summary : status.style;
    return true;
}

} // namespace yendor::read
