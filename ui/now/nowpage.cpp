#include "ui/now/nowpage.h"
#include "ui_nowpage.h"

#include "core/game/updatehero.h"
#include "core/piety/plan/prayerforecast.h"
#include "core/words/amulet/words.h"
#include "core/words/lately.h"
#include "core/words/piety/conditionchips.h"
#include "core/words/piety/prayeradvice.h"
#include "ui/shell/gamechoice.h"

namespace yendor::ui {
namespace {

/// Its card is hidden while there are no lines. An outcome is a chip if its tone is `leastForChip` or worse.
void showLines(EntryList* list, const QList<now::Line>& lines, Tone leastForChip)
{
    QList<ListEntry> entries;
    for (const now::Line& line : lines) {
        ListEntry entry{.title = line.title, .detail = line.detail, .lead = line.lead, .tone = line.tone};
        (line.tone >= leastForChip ? entry.chip : entry.figure) = line.outcome;
        entries << entry;
    }
    list->setEntries(entries);
    list->parentWidget()->setHidden(entries.isEmpty());
}

} // namespace

NowPage::NowPage(GameDocument& document)
    : Page(document), m_ui(std::make_unique<Ui::NowPage>())
{
    m_ui->setupUi(this);
    m_ui->welcome->hide(); // neither is laid out before it is known to be wanted
    m_ui->cards->hide();
    connect(m_ui->welcome, &Welcome::gameChosen, this, [&document](int index) { chooseGame(document, index); });
    connect(m_ui->welcome, &Welcome::playRequested, this, &Page::playRequested);
    connect(m_ui->welcome, &Welcome::pasteRequested, this, &Page::pasteRequested);
    connect(m_ui->welcome, &Welcome::followRequested, this, &Page::followRequested);
    connect(m_ui->welcome, &Welcome::exampleRequested, this, &Page::exampleRequested);
    connect(m_ui->welcome, &Welcome::linkActivated, this, &Page::linkActivated);
    for (const auto& [card, link] : {std::pair{m_ui->prayerCard, piety::words::plannerLink(piety::Goal::Prayer)},
                                     {m_ui->giftCard, piety::words::plannerLink(piety::Goal::Gift)},
                                     {m_ui->amuletsCard, Link{amulet::words::pages::identify}},
                                     {m_ui->eventsCard, Link{piety::words::pages::ledger}}}) {
        connect(card, &Card::linkClicked, this, [this, target = link] { emit linkActivated(target); });
    }
    connectQuestion();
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
    const GameAnalysis& analysis = document().analysis();
    m_ui->title->setText(now::heroTitle(analysis));
    m_ui->facts->setTextOrHide(now::heroFacts(analysis).replaceInStrings(" ", QChar(QChar::Nbsp)).join("  ·  "));
    showPrayer();
    showQuestion();
    showGift();
    m_amulets = now::amuletLines(game(), 8);
    m_events = now::lately(analysis, 6);
    showLines(m_ui->amulets, m_amulets, Tone::Neutral);
    showLines(m_ui->altars, now::altarLines(analysis, 5), Tone::Good);
    showLines(m_ui->events, m_events, Tone::Danger);
    m_ui->second->setHidden(m_ui->giftCard->isHidden() && m_ui->altarsCard->isHidden() && m_ui->eventsCard->isHidden());
}

void NowPage::connectQuestion()
{
    const auto answer = [this](const std::function<void(piety::Ledger&)>& change) {
        edit(tr("answer the question"), [&change](Game& edited) { editLedger(edited, change); });
    };
    m_ui->whichGame->setChoices(gameTitles());
    connect(m_ui->whichGame, &ChipRow::chosen, this, [this](int index) { chooseGame(document(), index); });
    connect(m_ui->vouch, &QPushButton::clicked, this, [this, answer] {
        answer([doubt = document().analysis().prayer().doubt](piety::Ledger& ledger) { vouch(ledger, doubt); });
    });
    connect(m_ui->lastPrayer, &QSpinBox::editingFinished, this, [this, answer] {
        if (const int turns = m_ui->lastPrayer->value(); turns >= 0) {
            m_ui->lastPrayer->setValue(-1);
            answer([turns](piety::Ledger& ledger) { ledger.recall(piety::Since{piety::TimeoutCause::Prayer, turns}); });
        }
    });
}

void NowPage::followLines(EntryList* list, const QList<now::Line>& lines)
{
    const auto follow = [this, &lines](const QModelIndex& index) { emit linkActivated(lines.value(index.row()).link); };
    connect(list, &EntryList::clicked, this, follow);
    connect(list, &EntryList::activated, this, follow);
}

void NowPage::showPrayer()
{
    const GameAnalysis& analysis = document().analysis();
    const piety::PrayerVerdict& verdict = analysis.prayer();
    m_ui->prayer->setAnswer(now::prayerAnswer(analysis));
    m_ui->timeHint->setWords(now::timeHint(analysis));

    const QList<QPointF> forecast = now::hasTimeToWait(analysis)
                                        ? prayerForecast(analysis.piety(Rules::Game).now, verdict, game().piety.trouble)
                                        : QList<QPointF>();
    m_ui->forecast->setHidden(forecast.isEmpty());
    if (!forecast.isEmpty()) {
        m_ui->forecast->setData(
            {.x = {.title = tr("Turns from now"), .format = ChartAxis::Format::Ahead, .least = 0},
             .y = {.format = ChartAxis::Format::Percent, .least = 0, .most = 1},
             .series = {{.name = tr("Chance of a safe prayer"), .points = forecast, .filled = true}}});
    }
    const QList<Advice> chips = piety::words::conditionChips(verdict);
    m_ui->conditions->setChips(chips);
    m_ui->conditions->setHidden(chips.isEmpty());
}

void NowPage::showQuestion()
{
    const piety::PrayerVerdict& verdict = document().analysis().prayer();
    const QString vouching = piety::words::vouchText(verdict);
    const bool asksWhen = asksLastPrayer(verdict.doubt);
    m_ui->whichGame->setVisible(verdict.doubt == piety::Doubt::Variant);
    m_ui->vouch->setText(vouching);
    m_ui->vouch->setHidden(vouching.isEmpty());
    m_ui->lastPrayer->setVisible(asksWhen);
    m_ui->question->setVisible(asksWhen || !vouching.isEmpty());
}

void NowPage::showGift()
{
    const auto gift = now::nextGift(document().analysis());
    m_ui->giftCard->setVisible(gift.has_value());
    if (!gift) {
        return;
    }
    m_ui->gift->setAnswer(gift->advice);
    m_ui->piety->setVisible(gift->piety && !gift->thresholds.isEmpty());
    if (gift->piety) {
        Gauge gauge{.value = static_cast<double>(gift->piety->least), .upTo = static_cast<double>(gift->piety->most)};
        for (const auto& [value, name] : gift->thresholds) {
            gauge.marks << GaugeMark{static_cast<double>(value), name};
            gauge.most = std::max(gauge.most, gauge.marks.last().value);
        }
        m_ui->piety->setGauge(gauge);
    }
}

} // namespace yendor::ui
