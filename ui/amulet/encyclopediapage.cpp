#include "ui/amulet/encyclopediapage.h"
#include "ui_encyclopediapage.h"

#include "core/game/updatehero.h"
#include "core/read/facts/amuletlookup.h"
#include "core/words/amulet/article.h"
#include "core/words/amulet/hits.h"
#include "core/words/format.h"
#include "ui/amulet/scope.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace yendor::ui::amuletpage {
namespace {

TableModel::Row catalogueCells(Kind kind, Ruleset ruleset)
{
    const Facts facts = factsOf(kind, ruleset);
    const auto chance = [&](double value) {
        Cell cell = Cell::percent(value);
        cell.toolTip = curseText(facts.curse);
        return cell;
    };
    return {
        {.text = listName(kind),
         .toolTip = format::capitalised(dangerName(facts.danger)),
         .tone = toneOf(facts.danger)},
        Cell::number(facts.cost),
        Cell::number(facts.weight),
        Cell::percent(facts.share / 1000.0),
        chance(facts.curse.cursed),
        chance(facts.curse.blessed),
        {facts.edible ? EncyclopediaPage::tr("yes") : EncyclopediaPage::tr("no")},
    };
}

} // namespace

EncyclopediaPage::EncyclopediaPage(GameDocument& document, QWidget* parent)
    : AmuletPage(document, parent), m_ui(std::make_unique<Ui::AmuletEncyclopediaPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->search);
    m_ui->search->installEventFilter(this);
    m_ui->sheet->setFocusProxy(m_ui->table);
    arrangeBrowser(m_ui->columns, m_ui->listSide);
    addSheet(m_ui->columns, m_ui->compare, m_ui->sheet);
    m_ui->shop->setFocusProxy(m_ui->price);
    addSheet(m_ui->columns, m_ui->prices, m_ui->shop);
    m_ui->table->table().setColumns({
        {tr("Amulet")},
        {tr("Cost"), Qt::AlignRight, tr("Base cost, in zorkmids")},
        {tr("Weight"), Qt::AlignRight},
        {tr("Share"), Qt::AlignRight, tr("Its share of random amulets")},
        {tr("Cursed"), Qt::AlignRight, tr("The chance that a new one is cursed")},
        {tr("Blessed"), Qt::AlignRight, tr("The chance that a new one is blessed")},
        {tr("Edible"), Qt::AlignHCenter, tr("Whether eating one can have an effect")},
    });

    connect(m_ui->search, &QLineEdit::textChanged, this, [this](const QString& text) {
        search();
        if (!text.isEmpty() && !m_matches.isEmpty()) {
            m_wanted = m_matches.first().kind;
        }
        refreshNow();
    });
    connect(m_ui->search, &QLineEdit::returnPressed, m_ui->list, qOverload<>(&QWidget::setFocus));
    connect(m_ui->general, &QPushButton::clicked, this, [this] { open({}); });
    connect(m_ui->list, &QListWidget::currentRowChanged, this, &EncyclopediaPage::choose);
    connect(m_ui->table, &TableView::rowActivated, this,
            [this](int row) { open(keyOf(kindsOf(game().version).value(row))); });
    connect(m_ui->entry, &EntryForm::changed, this, &EncyclopediaPage::refreshNow);
    connect(m_ui->entry, &EntryForm::linkActivated, this, &Page::linkActivated);
    connect(m_ui->prices, &QPushButton::clicked, this,
            [this] { m_ui->price->setWare(m_wanted ? wareOf(*m_wanted) : Ware::Ordinary); });
    connect(m_ui->price, &PriceForm::changed, this, &EncyclopediaPage::refreshNow);
    connect(m_ui->price, &PriceForm::charismaChanged, this, [this](int charisma) {
        edit(tr("change Charisma"), [=](Game& edited) { updateHero(edited, {.charisma = charisma}); }, "hero.charisma");
    });
}

EncyclopediaPage::~EncyclopediaPage() = default;

void EncyclopediaPage::open(const QString& argument)
{
    m_ui->search->clear();
    m_wanted = fromKey<Kind>(argument);
    m_changes = fromKey<GameVersion>(argument);
    emit m_ui->sheet->linkClicked();
    emit m_ui->shop->linkClicked();
    refreshNow();
}

void EncyclopediaPage::refresh()
{
    search();
    showList();
    showEntry();
    if (!m_ui->shop->isHidden()) {
        m_ui->price->display(game().status.charisma.value_or(Deal().charisma), game().version);
    }
    if (m_ui->sheet->isVisible()) {
        QList<TableModel::Row> rows;
        for (const Kind kind : kindsOf(game().version)) {
            rows << catalogueCells(kind, ruleset());
        }
        m_ui->table->table().setRows(rows);
    }
}

/// Up and Down move through the list without leaving the search box.
bool EncyclopediaPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Up || key == Qt::Key_Down) {
            QCoreApplication::sendEvent(m_ui->list, event);
            return true;
        }
    }
    return AmuletPage::eventFilter(watched, event);
}

void EncyclopediaPage::search()
{
    const std::pair asked(m_ui->search->text(), game().version.shown());
    const auto before = std::exchange(m_searched, asked);
    if (before == asked) {
        return;
    }
    const auto changes = changesAskedFor(asked.first, asked.second);
    if (changes || (before && before->first != asked.first)) {
        m_changes = changes;
    }
    m_matches = lookUpAmulets(changes ? QString() : asked.first, asked.second);
    m_remark = searchRemark(asked.first, asked.second, !m_matches.isEmpty());
}

void EncyclopediaPage::choose(int row)
{
    if (!isRefreshing() && row >= 0) {
        m_wanted = m_matches.value(row).kind;
        m_changes.reset();
        refreshNow();
    }
}

void EncyclopediaPage::showList()
{
    QList<ListEntry> entries;
    int current = -1;
    for (const Match& match : std::as_const(m_matches)) {
        current = match.kind == m_wanted && !m_changes ? static_cast<int>(entries.size()) : current;
        const Novelty novelty = noveltyOf(match.kind, game().version);
        entries << ListEntry{.title = listName(match.kind),
                             .detail = effectLine(match.kind),
                             .icon = toneOf(factsOf(match.kind, ruleset()).danger),
                             .chip = novelty == Novelty::New ? tr("New") : QString(),
                             .figure = novelty == Novelty::Changed ? tr("changed") : QString()};
    }
    m_ui->list->setEntries(entries);
    m_ui->list->setCurrentRow(current);
    const QString context = m_matches.value(current).context;
    m_ui->remark->setTextOrHide(!m_remark.isEmpty()  ? m_remark
                                : !context.isEmpty() ? tr("Matched: %1").arg(context)
                                : game().knownVersion()
                                    ? QString()
                                    : tr("For %1, until you choose your game.").arg(versionName(game().version)));
}

void EncyclopediaPage::showEntry()
{
    const auto match = std::ranges::find(m_matches, m_wanted, &Match::kind);
    const auto kind = match != m_matches.end() && !m_changes ? m_wanted : std::nullopt;
    Article article = m_changes ? articleOnChanges(*m_changes)
                      : kind    ? articleOn(*kind, ruleset(), match->context)
                                : articleOn(std::nullopt, ruleset());
    if (m_wanted && !m_changes && !exists(*m_wanted, game().version)) {
        article.lead.prepend(absenceText(*m_wanted, game().version));
    }
    m_ui->entry->display(article, kind, game().version);
    if (std::exchange(m_shownTitle, article.title) != article.title) {
        m_ui->scroll->verticalScrollBar()->setValue(0);
    }
}

} // namespace yendor::ui::amuletpage
