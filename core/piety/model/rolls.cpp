#include "core/piety/model/rolls.h"

#include <QMutex>

#include <cmath>
#include <map>
#include <tuple>

namespace yendor::piety {
namespace {

// rnz() takes one of 1000 draws from 1000 up, and an exponent. By the toss of a coin, it then stretches or shrinks its
// scale by draw x exponent / 1000.
constexpr qint64 draws = 1000;

/// The chance of one draw, one side of the coin and this exponent.
double chanceOfCase(qint64 exponent, qint64 top)
{
    const double reaching = std::pow(4.0, 1 - exponent);
    return (exponent < top ? reaching * 3 / 4 : reaching) / (2 * draws);
}

/// Adds the chances of `result(draw x exponent)`, on one side of the coin.
template <typename Result>
void addCases(std::vector<double>& chances, qint64 top, Result result)
{
    for (qint64 exponent = 1; exponent <= top; ++exponent) {
        const double chance = chanceOfCase(exponent, top);
        for (qint64 draw = draws; draw < 2 * draws; ++draw) {
            chances[static_cast<std::size_t>(result(draw * exponent))] += chance;
        }
    }
}

Distribution rnz(qint64 scale, qint64 top)
{
    std::vector<double> chances(static_cast<std::size_t>(rnzBounds(scale, top).most + 1));
    addCases(chances, top, [=](qint64 stretch) { return scale * stretch / draws; });
    addCases(chances, top, [=](qint64 stretch) { return scale * draws / stretch; });
    return {0, std::move(chances)};
}

/// roll + honours x rnz(1000), far sooner than by adding two tables. Stretched, rnz(1000) is just
/// draw x exponent: evenly spaced values of equal chance, which a running sum adds in one pass.
Distribution withHonours(const Distribution& roll, qint64 honours, qint64 top)
{
    std::vector<double> shrunk(static_cast<std::size_t>(honours * draws + 1));
    addCases(shrunk, top, [=](qint64 stretch) { return honours * (draws * draws / stretch); });
    const Distribution whenShrunk = roll + Distribution(0, std::move(shrunk));

    std::vector<double> chances(static_cast<std::size_t>(roll.most() + honours * rnzBounds(draws, top).most + 1));
    for (qint64 sum = whenShrunk.least(); sum <= whenShrunk.most(); ++sum) {
        chances[static_cast<std::size_t>(sum)] = whenShrunk.chanceOf(sum);
    }
    for (qint64 exponent = 1; exponent <= top; ++exponent) {
        const double chance = chanceOfCase(exponent, top);
        const qint64 gap = honours * exponent;
        const qint64 first = gap * draws;
        for (qint64 start = 0; start < gap; ++start) {
            double inReach = 0;
            for (qint64 value = start; value <= roll.most() + first - gap; value += gap) {
                inReach += roll.chanceOf(value) - roll.chanceOf(value - first);
                chances[static_cast<std::size_t>(first + value)] += chance * std::max(0.0, inReach);
            }
        }
    }
    return {0, std::move(chances)};
}

} // namespace

Range rnzBounds(qint64 scale, qint64 top)
{
    const qint64 mostStretch = (2 * draws - 1) * top;
    return {scale * draws / mostStretch, scale * mostStretch / draws};
}

std::shared_ptr<const Distribution> sharedRoll(qint64 scale, int honours, qint64 top)
{
    static QMutex mutex;
    static std::map<std::tuple<qint64, int, qint64>, Distribution> rolls;
    const QMutexLocker locker(&mutex);
    Distribution& roll = rolls[{scale, honours, top}];
    if (roll.isEmpty()) {
        roll = honours == 0 ? rnz(scale, top) : withHonours(rnz(scale, top), honours, top);
    }
    // The table lasts as long as the program, so the pointer owns nothing and its copies count nothing.
    return {std::shared_ptr<void>(), &roll};
}

} // namespace yendor::piety
