#include "core/piety/model/standing.h"

#include "core/common/limits.h"

namespace yendor::piety {
namespace {

QList<Band> gameBands()
{
    return {
        {Range::atMost(-6001), "is extremely angry at you"},
        {{-6000, -3001}, "is very angry at you"},
        {{-3000, -1001}, "is angry at you"},
        {{-1000, -1}, "is slightly angry at you"},
        {{0, 999}, "is noncommittal"},
        {{1000, 1999}, "is slightly pleased with you"},
        {{2000, 2999}, "is pleased with you"},
        {{3000, 3999}, "is very pleased with you"},
        {{4000, 4999}, "is extremely pleased with you"},
        {{5000, 5999}, "favours you"},
        {{6000, 6999}, "favours you deeply"},
        {{7000, 7999}, "favours you very deeply"},
        {{8000, 8999}, "favours you extremely deeply"},
        {{9000, 9999}, "is exalted with you"},
        {{10'000, 14'999}, "is very exalted with you"},
        {Range::atLeast(15'000), "is extremely exalted with you"},
    };
}

/// The wiki page has no plain "angry": each of the two bands below 0 takes the words of the one above it.
QList<Band> publishedBands()
{
    QList<Band> list = gameBands();
    const Band slightlyAngry = list.takeAt(3);
    list[2].phrase = slightlyAngry.phrase;
    list[3].piety.least = slightlyAngry.piety.least;
    for (Band& band : list) {
        band.phrase.replace("favours", "favors");
    }
    return list;
}

} // namespace

qint64 giftThreshold(qint64 gifts)
{
    return qint64{10'000} << std::clamp<qint64>(gifts, 0, limits::gifts);
}

const QList<Band>& bands(Rules rules)
{
    static const QList<Band> game = gameBands();
    static const QList<Band> published = publishedBands();
    return rules == Rules::Game ? game : published;
}

qsizetype bandIndex(qint64 piety, Rules rules)
{
    const QList<Band>& all = bands(rules);
    return std::ranges::find_if(all, [&](const Band& band) { return band.piety.contains(piety); }) - all.begin();
}

const Band& bandOf(qint64 piety, Rules rules)
{
    return bands(rules).at(bandIndex(piety, rules));
}

} // namespace yendor::piety
