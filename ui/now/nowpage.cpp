#include "ui/now/nowpage.h"
#include "ui_nowpage.h"

#include "core/words/amulet/words.h"
#include "core/words/lately.h"
#include "core/words/piety/planadvice.h"
#include "core/words/piety/prayeradvice.h"
#include "ui/shell/gamechoice.h"

#include <QtConcurrentRun>

namespace yendor::ui {

NowPage::NowPage(GameDocument& document)
    : Page(document), m_ui(std::make_unique<Ui::NowPage>())
{
    m_ui->setupUi(this);
    m_ui->welcome->hide(); // neither is laid out before it is known to be wanted
    m_ui->cards->hide();
    connect(m_ui->welcome, &Welcome::gameChosen, this, [&document](int index) { chooseGame(document, index); });
    connect(m_ui->welcome, &Welcome::pasteRequested, this, &Page::pasteRequested);
    connect(m_ui->welcome, &Welcome::followRequested, this, &Page::followRequested);
    connect(m_ui->welcome, &Welcome::exampleRequested, this, &Page::exampleRequested);
    connect(m_ui->welcome, &Welcome::linkActivated, this, &Page::linkActivated);
    connect(m_ui->alertCard, &Card::linkClicked, this, [this] { emit linkActivated(m_alertLink); });
    for (const auto& [card, page] : {std::pair{m_ui->prayerCard, piety::words::pages::prayer},
                                     {m_ui->giftCard, piety::words::pages::plan},
                                     {m_ui->amuletsCard, amulet::words::pages::identify},
                                     {m_ui->eventsCard, piety::words::pages::ledger}}) {
        connect(card, &Card::linkClicked, this, [this, link = Link{page}] { emit linkActivated(link); });
    }
    followLines(m_ui->amulets, m_amulets);
    followLines(m_ui->events, m_events);
    connect(m_ui->heading, &Columns::stackedChanged, this, [this](bool stacked) {
        m_ui->facts->setAlignment(Qt::AlignVCenter | (stacked ? Qt::AlignLeft : Qt::AlignRight));
    });
}

NowPage::~NowPage() = default;

void NowPage::refresh()
{
    const bool empty = holdsNoWork(game());
    m_ui->welcome->setVisible(empty);
    m_ui->cards->setHidden(empty);
    if (empty) {
        m_ui->welcome->showChoice(game().knownVersion());
        return;
    }
    m_ui->title->setText(now::heroTitle(document().analysis()));
    m_ui->facts->setTextOrHide(
        now::heroFacts(document().analysis()).replaceInStrings(" ", QChar(QChar::Nbsp)).join("  ·  "));
    showAlert();
    showPrayer();
    showGift();
    showPlan();
    showLists();
}

void NowPage::followLines(EntryList* list, const QList<now::Line>& lines)
{
    const auto follow = [this, &lines](const QModelIndex& index) { emit linkActivated(lines.value(index.row()).link); };
    connect(list, &EntryList::clicked, this, follow);
    connect(list, &EntryList::activated, this, follow);
}

void NowPage::showAlert()
{
    const auto alert = now::alertFor(document().analysis());
    m_ui->alertCard->setVisible(alert.has_value());
    if (alert) {
        m_alertLink = alert->link;
        m_ui->alertCard->setTitle(alert->title);
        m_ui->alertCard->setLink(alert->linkText);
        m_ui->alertCard->setTone(alert->advice.tone);
        m_ui->alert->setAnswer(alert->advice);
    }
}

void NowPage::showPrayer()
{
    const GameAnalysis& analysis = document().analysis();
    const piety::PrayerVerdict& verdict = analysis.prayer();
    m_ui->prayer->setAnswer(piety::words::prayerAdvice(verdict));
    // An alert about prayer has said it, and may know better.
    m_ui->prayer->setHidden(!m_ui->alertCard->isHidden() && m_alertLink.page == piety::words::pages::prayer);

    QList<Bar> bars;
    for (const now::PrayerOdds& odds : now::prayerOdds(analysis)) {
        bars << Bar{odds.trouble, odds.chance.least, odds.chance.most, odds.figure, odds.wait, odds.tone, odds.current};
    }
    m_ui->odds->setBars(bars);
    m_ui->odds->setHidden(bars.isEmpty());

    m_ui->conditions->setChips(piety::words::conditionsAdvice(verdict, false));
    m_ui->prayerRule->setHidden(verdict.conditions.isEmpty());
    m_ui->assumed->setTextOrHide(now::prayerNote(analysis));
}

void NowPage::showGift()
{
    const now::GiftSummary gift = now::nextGift(document().analysis());
    m_ui->gift->setAnswer(gift.advice);
    m_ui->piety->setVisible(gift.piety && !gift.thresholds.isEmpty());
    if (gift.piety) {
        Gauge gauge{.value = static_cast<double>(gift.piety->least), .upTo = static_cast<double>(gift.piety->most)};
        for (const auto& [value, name] : gift.thresholds) {
            gauge.marks << GaugeMark{static_cast<double>(value), name};
            gauge.most = std::max(gauge.most, gauge.marks.last().value);
        }
        m_ui->piety->setGauge(gauge);
    }
}

/// A large pack takes a moment to plan with.
void NowPage::showPlan()
{
    const quint64 serial = ++m_plans;
    const GameAnalysis& analysis = document().analysis();
    piety::Ledger ledger = game().piety;
    ledger.goal = piety::Goal::Gift;
    const bool plannable = !m_ui->piety->isHidden() && !ledger.hero.playsNetHack()
                           && (!ledger.pack.items.isEmpty() || ledger.pack.gold > 0);
    m_ui->planRule->setVisible(plannable);
    m_ui->plan->setVisible(plannable);
    m_ui->plan->clear();
    if (!plannable) {
        return;
    }
    QtConcurrent::run([ledger, now = analysis.piety().now, byGame = analysis.piety(Rules::Game).now,
                       rules = game().rules] {
        const piety::PlanVerdict verdict = piety::planVerdict(ledger, now, byGame, rules);
        return piety::words::planAdvice(verdict).headline;
    }).then(this, [this, serial](const QString& headline) {
        if (serial == m_plans) {
            m_ui->plan->setText(headline);
        }
    });
}

void NowPage::showLists()
{
    m_amulets = now::amuletLines(game(), 8);
    m_events = now::lately(document().analysis(), 10);
    QList<ListEntry> amulets;
    for (const now::Line& line : std::as_const(m_amulets)) {
        amulets << ListEntry{
            .title = line.title, .detail = line.detail, .lead = line.lead, .chip = line.outcome, .tone = line.tone};
    }
    QList<ListEntry> events;
    for (const now::Line& line : std::as_const(m_events)) {
        ListEntry& entry = events.emplaceBack(ListEntry{.title = line.title, .lead = line.lead, .tone = line.tone});
        (line.tone == Tone::Danger ? entry.chip : entry.figure) = line.outcome;
    }
    m_ui->amulets->setEntries(amulets);
    m_ui->amulets->setHidden(amulets.isEmpty());
    m_ui->noAmulets->setVisible(amulets.isEmpty());
    m_ui->events->setEntries(events);
    m_ui->events->setHidden(events.isEmpty());
    m_ui->noEvents->setVisible(events.isEmpty());
}

Tool nowTool(const QList<Tool>& parts)
{
    return {.title = NowPage::tr("Now"),
            .pages = {{nowPageId, NowPage::tr("Now"), makePage<NowPage>,
                       NowPage::tr("Prayer, the next gift, your amulets and what happened lately.")}},
            .fillExample = [parts](Game& game) {
                const auto known = game.knownVersion();
                game = {.rules = game.rules};
                game.chooseVersion(known > GameVersion::NetHack322 ? *known : GameVersion::FiqHack);
                for (const Tool& part : parts) {
                    part.fillExample(game);
                }
            }};
}

} // namespace yendor::ui
