/** A copy of a piece that follows the pointer. It lies outside the part of the page that is redrawn. */
export class Carried {
  #picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");

  /** The piece is a group of a board, drawn about its own origin. */
  constructor(piece) {
    const copy = piece.cloneNode(true);
    copy.removeAttribute("data-target");
    copy.removeAttribute("data-drag");
    this.#picture.append(copy);
    this.#picture.setAttribute("class", "picture carried");
    this.#picture.style.scale = piece.ownerSVGElement.getScreenCTM().a;
    document.body.append(this.#picture);
  }

  follow({ clientX, clientY }) {
    this.#picture.style.translate = `${clientX}px ${clientY}px`;
  }

  remove() {
    this.#picture.remove();
  }
}
