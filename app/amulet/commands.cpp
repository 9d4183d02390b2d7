#include "app/toolcommands.h"
#include "core/common/inputerror.h"
#include "core/common/versionname.h"
#include "core/read/facts/amuletlookup.h"
#include "core/words/amulet/article.h"
#include "core/words/format.h"
#include "core/words/variants.h"

namespace yendor::app {
namespace {

QString describeAmulet(const JsonField& request)
{
    using namespace amulet;
    using namespace amulet::words;
    const Ruleset ruleset{versionIn(request["version"]).value_or(GameVersion::NetHack322),
                          request["rules"].choice(Rules::Game)};
    const QString footer = u'\n'
                           + Text::tr("This is for %1. For another, add --version with one of: %2.\n")
                                 .arg(versionName(ruleset.version), yendor::keysOf<GameVersion>().join(", "));
    const JsonField wanted = request["name"];
    if (!wanted.isGiven()) {
        return asPlainText(articleOn(std::nullopt, ruleset)) + footer;
    }

    const QString asked = wanted.value().toVariant().toString();
    if (const auto variant = read::variantAskedAbout(asked)) {
        throw InputError(yendor::words::variantHeadline(*variant) + u' ' + yendor::words::variantWarning());
    }
    if (const auto changed = changesAskedFor(asked, ruleset.version)) {
        return asPlainText(articleOnChanges(*changed));
    }
    if (const QString elsewhere = elsewhereText(asked, ruleset.version); !elsewhere.isEmpty()) {
        throw InputError(Text::tr("%1 Choose the game with --version.").arg(elsewhere));
    }
    const QList<Match> matches = lookUpAmulets(asked, ruleset.version);
    if (matches.isEmpty()) {
        wanted.refuse(
            Text::tr("a name, effect, message or appearance of an amulet in %1").arg(versionName(ruleset.version)));
    }
    if (matches.first().relevance == Relevance::Appearance) {
        return Text::tr("Appearances are shuffled and labels prove nothing, so that could be any ordinary amulet.\n\n")
               + asPlainText(articleOn(std::nullopt, ruleset)) + footer;
    }
    Article article = articleOn(matches.first().kind, ruleset);
    QStringList others;
    for (const Match& match : matches.sliced(1)) {
        if (match.relevance < Relevance::Description) {
            others << shortName(match.kind);
        }
    }
    if (!others.isEmpty()) {
        article.sections << Article::Section{Text::tr("Also matching"), {format::list(others)}};
    }
    return asPlainText(article) + footer;
}

} // namespace

QList<Command> amuletCommands()
{
    using amulet::words::Text;
    return {{
        .name = "amulet",
        .argument = "name",
        .description = Text::tr("Print the entry that best fits a name, effect, message or question."),
        .options = {{"version", "version", Text::tr("3.2.2 (the default), 3.4.3, 3.6.7, 5.0.0 or fiqhack.")},
                    {"rules", "rules", Text::tr("game (the default) or published.")}},
        .run = describeAmulet,
    }};
}

} // namespace yendor::app
