#include "ui/now/welcome.h"
#include "ui_welcome.h"

#include "core/words/amulet/words.h"
#include "core/words/piety/words.h"
#include "core/words/staff/words.h"
#include "ui/shell/gamechoice.h"

namespace yendor::ui {

Welcome::Welcome(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::Welcome>())
{
    m_ui->setupUi(this);
    m_ui->games->setChoices(gameTitles());
    connect(m_ui->games, &ChipRow::chosen, this, &Welcome::gameChosen);
    connect(m_ui->play, &QPushButton::clicked, this, &Welcome::playRequested);
    connect(m_ui->paste, &QPushButton::clicked, this, &Welcome::pasteRequested);
    connect(m_ui->follow, &QPushButton::clicked, this, &Welcome::followRequested);
    connect(m_ui->example, &QPushButton::clicked, this, &Welcome::exampleRequested);
    for (const auto& [card, page] : {std::pair{m_ui->amuletsIntro, amulet::words::pages::encyclopedia},
                                     {m_ui->pietyIntro, piety::words::pages::planner},
                                     {m_ui->staffIntro, staff::words::pages::plan}}) {
        card->setProperty("clickable", true);
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &Card::linkClicked, this, [this, link = Link{page}] { emit linkActivated(link); });
    }
}

Welcome::~Welcome() = default;

void Welcome::showChoice(std::optional<GameVersion> version)
{
    m_ui->games->setCurrent(version ? static_cast<int>(*version) : -1);
}

} // namespace yendor::ui
