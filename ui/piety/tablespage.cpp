#include "ui/piety/tablespage.h"
#include "ui_tablespage.h"

#include "ui/piety/messagespage.h"
#include "ui/piety/offeringspage.h"
#include "ui/piety/standingpage.h"

namespace yendor::ui::pietypage {

TablesPage::TablesPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyTablesPage>())
{
    m_ui->setupUi(this);
    m_ui->tables->addWidget(new StandingPage(document));
    m_ui->tables->addWidget(new OfferingsPage(document));
    m_ui->tables->addWidget(new MessagesPage(document));
    connect(m_ui->choice, &ChipRow::chosen, this, [this](int index) {
        m_table = tables().value(index, m_table);
        refreshNow();
    });
}

TablesPage::~TablesPage() = default;

void TablesPage::open(const QString& argument)
{
    m_table = fromKey<Table>(argument.section(u'/', 0, 0)).value_or(m_table);
    refreshNow();
    auto* page = static_cast<Page*>(m_ui->tables->currentWidget());
    page->open(argument.section(u'/', 1));
    page->setFocus();
}

void TablesPage::refresh()
{
    const std::array names{tr("Piety and gifts"), tr("Offerings"), tr("Messages")};
    const QList<Table> offered = tables();
    m_table = offered.contains(m_table) ? m_table : offered.first();
    QStringList choices;
    for (const Table table : offered) {
        choices << names.at(static_cast<std::size_t>(table));
    }
    showTitle(m_ui->title, tr("Tables"));
    m_ui->choice->setChoices(choices);
    m_ui->choice->setCurrent(static_cast<int>(offered.indexOf(m_table)));
    m_ui->tables->setCurrentIndex(static_cast<int>(m_table));
}

QList<Table> TablesPage::tables() const
{
    return playsNetHack() ? QList{Table::Offerings, Table::Messages}
                          : QList{Table::Standing, Table::Offerings, Table::Messages};
}

} // namespace yendor::ui::pietypage
