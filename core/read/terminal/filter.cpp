#include "core/read/terminal/filter.h"

#include <QList>
#include <QStringEncoder>

#include <algorithm>
#include <array>
#include <utility>

namespace yendor::read {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longestSequence = 128;
constexpr std::size_t longestTitle = 4096;
constexpr qsizetype mostParameters = 15;
constexpr int largestParameter = 999;

char32_t fromCp437(uchar byte)
{
    constexpr QStringView upperHalf = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                      u"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                      u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
    return upperHalf[byte - 0x80].unicode();
}

bool movesCursorOrShifts(uchar control)
{
    return control >= '\b' && control <= 0x0f;
}

/// Leaves out the private modes that leave the text alone.
void addPrivateModes(std::string_view parameters, char command, std::string& out)
{
    using namespace Qt::StringLiterals;
    for (const QLatin1StringView mode : QLatin1StringView(QByteArrayView(parameters)).tokenize(u';')) {
        if (mode == "7"_L1 || mode == "25"_L1) {
            out.append("\x1b[?").append(mode.begin(), mode.end()) += command;
        } else if (mode == "47"_L1 || mode == "1047"_L1 || mode == "1049"_L1) {
            out.append("\x1b[?1049") += command;
        }
    }
}

/// Whether they are few enough, small enough and nothing but numbers.
bool areModest(std::string_view parameters)
{
    qsizetype count = 1;
    int value = 0;
    for (const char byte : parameters) {
        if (byte == ';') {
            ++count;
            value = 0;
        } else if (value = value * 10 + (byte - '0'); byte < '0' || byte > '9' || value > largestParameter) {
            return false;
        }
    }
    return count <= mostParameters;
}

} // namespace

void Filter::feed(QByteArrayView bytes, std::string& out)
{
    for (const char byte : bytes) {
        if (m_state == State::Text && byte >= ' ' && byte < 0x7f && m_partial.empty()) {
            m_lastCharacter = static_cast<char32_t>(byte);
            out += byte;
        } else if (m_state == State::Sequence && byte >= ' ' && byte < '@') {
            if (m_partial.size() < longestSequence) {
                m_partial += byte;
            }
        } else if (byte != 0) {
            take(static_cast<uchar>(byte), out);
        }
    }
}

void Filter::take(uchar byte, std::string& out)
{
    if (m_state == State::Text && byte < 0x80 && !m_partial.empty()) {
        switchToCp437(out);
    }
    if (byte == escape || byte == 0x18 || byte == 0x1a) { // CAN and SUB call a sequence off
        m_state = byte == escape ? State::Escape : State::Text;
        m_partial.clear();
    } else if (m_state >= State::TitleStart) {
        takeTitle(byte);
    } else if (byte < ' ' || byte == 0x7f) {
        if (movesCursorOrShifts(byte)) {
            out += static_cast<char>(byte);
        }
    } else if (m_state == State::Escape) {
        takeEscape(byte, out);
    } else if (m_state == State::Sequence) {
        endSequence(static_cast<char>(byte), out);
        m_state = State::Text;
        m_partial.clear();
    } else if (byte < 0x80) {
        print(byte, out);
    } else {
        takeHighByte(byte, out);
    }
}

void Filter::takeHighByte(uchar byte, std::string& out)
{
    if (m_cp437) {
        print(fromCp437(byte), out);
        return;
    }
    m_partial += static_cast<char>(byte);
    const auto lead = static_cast<uchar>(m_partial.front());
    const bool fits = m_partial.size() == 1 ? lead >= 0xc2 && lead <= 0xf4 : byte < 0xc0;
    if (!fits) {
        switchToCp437(out);
    } else if (m_partial.size() == (lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4)) {
        if (!QByteArrayView(m_partial).isValidUtf8()) {
            switchToCp437(out);
            return;
        }
        const QList<uint> characters = QString::fromStdString(m_partial).toUcs4();
        m_partial.clear();
        if (!characters.isEmpty()) { // a byte order mark gives none
            print(characters.first(), out);
        }
    }
}

void Filter::takeEscape(uchar byte, std::string& out)
{
    const auto last = static_cast<char>(byte);
    if (byte < '0') {
        m_partial = last;
        return;
    }
    m_state = State::Text;
    if (m_partial == "%") {
        m_cp437 = last == '@';
    } else if (m_partial == "(" || m_partial == ")") {
        out += escape + m_partial + (last == '0' ? '0' : 'B');
    } else if (!m_partial.empty()) {
        // No other sequence of this form matters to the text.
    } else if (last == '[') {
        m_state = State::Sequence;
    } else if (last == ']') {
        m_state = State::TitleStart;
    } else if (QByteArrayView("PX^_k").contains(last)) {
        m_state = State::Title;
    } else if (QByteArrayView("78DEMc").contains(last)) {
        out += {escape, last};
    }
    m_partial.clear();
}

/// The Linux console's palette codes start as a title does, but have no terminator.
void Filter::takeTitle(uchar byte)
{
    constexpr std::size_t paletteSize = 8;
    m_partial += static_cast<char>(byte);
    if (m_state == State::TitleStart) {
        m_state = byte == 'R' ? State::Text : byte == 'P' ? State::Palette : State::Title;
    }
    if (m_state == State::Text || byte == '\a'
        || m_partial.size() == (m_state == State::Palette ? paletteSize : longestTitle)) {
        m_state = State::Text;
        m_partial.clear();
    }
}

void Filter::endSequence(char command, std::string& out)
{
    if (m_partial.starts_with('?') && (command == 'h' || command == 'l')) {
        addPrivateModes(std::string_view(m_partial).substr(1), command, out);
    } else if (!areModest(m_partial)) {
        return;
    } else if (command == 'b') {
        for (int left = std::max(1, QByteArrayView(m_partial).toInt()); left > 0; --left) {
            print(m_lastCharacter, out);
        }
    } else if ((command == 's' || command == 'u') && m_partial.empty()) {
        out += {escape, command == 's' ? '7' : '8'};
    } else if (QByteArrayView("@ABCDEFGHIJKLMPSTXZ`adefmr").contains(command)
               || ((command == 'h' || command == 'l') && m_partial == "4")) {
        out.append("\x1b[").append(m_partial) += command;
    }
}

/// For good, because a wall and a corner can also be good UTF-8.
void Filter::switchToCp437(std::string& out)
{
    m_cp437 = true;
    for (const char byte : std::exchange(m_partial, {})) {
        print(fromCp437(static_cast<uchar>(byte)), out);
    }
}

void Filter::print(char32_t character, std::string& out)
{
    if (QChar::isMark(character) || !QChar::isPrint(character)) {
        return;
    }
    m_lastCharacter = character;
    if (character < 0x80) {
        out += static_cast<char>(character);
    } else { // the NUL ends libvterm's run of UTF-8, which would otherwise take in the DEC line letters after it
        std::array<char, 8> bytes{};
        char* const end = QStringEncoder(QStringEncoder::Utf8).appendToBuffer(bytes.data(), QChar::fromUcs4(character));
        out.append(bytes.data(), end) += '\0';
    }
}

} // namespace yendor::read
